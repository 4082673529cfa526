// Heads in a box of 60 by 56.
import { pickFor } from "../../../kit";
import { INK, type Layer, oval, RED, STEEL, WHITE } from "./Art";

const BONE = "#efe3c4";

const shoulders = (colour: string): Layer => [colour, "M6 60c0-12 10-16 24-16s24 4 24 16Z"];
const glare = (colour: string): Layer[] => [
  [colour, "M19 26l9 3q-6 5-9-3ZM41 26l-9 3q6 5 9-3Z"],
  [`~${INK}`, oval(24, 29, 1.1) + oval(36, 29, 1.1)],
];

const ENEMIES: Record<string, Layer[]> = {
  barbarians: [
    shoulders("#7a5638"),
    ["#e8b088", oval(30, 30, 14, 16)],
    ["#c2561f", "M16 31c-2 14 8 18 14 25c6-7 16-11 14-25c-4 6-8 4-14 4s-10 2-14-4Z"],
    [WHITE, "M25 39h10l-1 4h-8Z"],
    ...glare(WHITE),
    [BONE, "M18 20C6 20 3 10 7 2c2 8 6 10 14 11ZM42 20c12 0 15-10 11-18c-2 8-6 10-14 11Z"],
    [STEEL, "M15 24c0-20 30-20 30 0H32v8h-4v-8Z"],
  ],
  goblins: [
    shoulders("#6b4a2b"),
    ["#8cc04a", "M18 24L1 16c2 12 8 18 17 19ZM42 24l17-8c-2 12-8 18-17 19Z"],
    ["#8cc04a", "M15 26c0-20 30-20 30 0c0 12-8 22-15 23c-7-1-15-11-15-23Z"],
    ...glare("#ffe14d"),
    [INK, "M21 37q9 5 18 0q-9 13-18 0Z"],
    [`~${WHITE}`, "M23 38l2 4l2-3l3 4l3-4l2 3l2-4q-7 3-14 0Z"],
    [RED, "M15 20C16 6 34 0 48 6c-5 2-4 8-3 14q-15-6-30 0Z"],
  ],
  orcs: [
    shoulders("#4b4f58"),
    [STEEL, "M8 52l-3-11l11 6ZM52 52l3-11l-11 6Z"],
    [INK, "M26 14c-3-10 6-14 14-11c-5 2-6 6-6 11Z"],
    ["#5d8a57", "M16 24l-8-3l5 12l-1 7c0 14 36 14 36 0l-1-7l5-12l-8-3c-1-17-27-17-28 0Z"],
    ...glare("#ff8a5c"),
    [`/${INK}`, "M18 42q12-4 24 0M27 34l1 1M33 34l-1 1M17 24l11 4M43 24l-11 4"],
    [BONE, "M19 42l-1-9l6 8ZM41 42l1-9l-6 8Z"],
  ],
  zombies: [
    shoulders("#5a5470"),
    ["#a9bfae", "M15 26c-2-24 32-24 30 0c0 8-4 10-5 21q-10 6-19-1c-1-10-6-12-6-20Z"],
    ["#4c5a58", oval(23, 27, 5) + oval(37, 26, 5.5)],
    [WHITE, oval(37, 26, 3.2) + oval(23, 28, 1.6)],
    [INK, "M24 40q6-4 12-1l-1 7H25ZM30 31l2 4h-4Z"],
    [`~${BONE}`, "M26 39h3v3h-3ZM31 43h3v3h-3Z"],
    [`/${INK}`, "M22 13l12 5M25 12l-2 5M29 13l-2 5M33 15l-2 5"],
  ],
  demons: [
    ["#f08a24", "M4 58C-2 42 8 38 6 26c6 4 8 10 10 14h28c2-4 4-10 10-14c-2 12 8 16 2 32Z"],
    shoulders("#6e1622"),
    ["#3a2e38", "M18 22C8 16 10 6 16 1c0 8 4 11 9 14ZM42 22c10-6 8-16 2-21c0 8-4 11-9 14Z"],
    ["#d2392f", "M16 26c0-19 28-19 28 0c0 10-6 18-14 26c-8-8-14-16-14-26Z"],
    ...glare("#ffe14d"),
    [INK, "M22 37q8 4 16 0q-8 12-16 0Z"],
    [`~${WHITE}`, "M24 38l2 5l1-4ZM36 38l-2 5l-1-4Z"],
  ],
  dragons: [
    ["#5a2a78", "M38 44L58 14l2 44Z"],
    [BONE, "M34 14L52 2L42 20ZM26 14L36 1l-2 16Z"],
    [
      "#8e3fb0",
      "M28 60c4-8 4-14 0-19l-16 4l-2-4l12-6l-18-2l-1-8l14-4c6-14 28-10 29 8c1 12 6 20 6 31Z",
    ],
    [WHITE, "M7 33l2 4l2-3.5ZM13 34l2 4l2-3.5Z"],
    ["#ffe14d", "M22 23l9-4q0 7-9 4Z"],
    ["#f08a24", "M12 38C4 38 0 44 1 54l4-4l2 6c3-4 1-10 5-18Z"],
    [`/${INK}`, "M7 27h2M27 21v3"],
  ],
};

/** A kind without a picture of its own is a horned brute, in a colour that follows from its name. */
const brute = (kind: string): Layer[] => [
  shoulders("#4d4458"),
  [BONE, "M20 17C11 15 8 9 10 2c3 6 8 8 15 9ZM40 17c9-2 12-8 10-15c-3 6-8 8-15 9Z"],
  [pickFor(kind, ["#7f9fb5", "#a58ac0", "#c99a5b", "#6fae9b", "#c47a86"]), oval(30, 30, 17, 19)],
  ...glare("#ffe14d"),
  [INK, "M20 39q10-4 20 0q-10 9-20 0Z"],
  [WHITE, "M21 41l1-7l4 7ZM39 41l-1-7l-4 7Z"],
];

export const enemy = (kind: string) => (Object.hasOwn(ENEMIES, kind) ? ENEMIES[kind] : brute(kind));
