// The governors' portraits.
import { box, GOLD, INK, type Layer, oval, RED, STEEL, STONE, sparkle, WHITE, WOOD } from "./Art";
import {
  AUBURN,
  BLACK,
  BLOND,
  BOB,
  BROW,
  BROWN,
  bearded,
  COLLAR,
  CROP,
  coins,
  DARK,
  FAIR,
  FURS,
  GREY,
  HOOD,
  LOCKS,
  LONG_BEARD,
  MOUSTACHE,
  PALE,
  PARTED,
  PLATES,
  type Sitter,
  TAN,
} from "./looks";

const CAP = "M34 35c-2-20 34-20 32 0q-16-5-32 0Z";
const BRIM = "M24 35q26-10 52 0q-26 5-52 0Z";
const HELM = "M34 52V36c0-22 32-22 32 0v16l-4-3V35H38v14Z";
const CORONET = "M38 28l-2-10l7 5l7-8l7 8l7-5l-2 10q-12-4-24 0Z";
const APRON = "M37 68h26l3 18H34Z";
const SASH = "M31 64l8-3l28 24H54Z";
const PLUME = "M58 25c2-14 14-20 24-16c-6 4-10 14-24 16Z";

const staff = (colour: string): Layer => [colour, box(81, 28, 3, 56)];
const chain = (colour: string): Layer[] => [
  [`/${colour}`, "M37 64q13 18 26 0"],
  [colour, oval(50, 75, 4)],
];

export const GOVERNORS: Record<string, Sitter> = {
  carpenter: {
    ...{ wall: "#e8cfa0", robe: "#3f7a4a", skin: TAN },
    dress: [["#c98a4b", APRON]],
    front: [
      ...bearded(AUBURN),
      [AUBURN, CROP],
      [STEEL, "M76 70l4-36l10 1l-2 5l2 4l-3 4l2 4l-3 4l2 4l-3 4l1 6Z"],
      [WOOD, box(74, 69, 14, 13)],
    ],
  },
  damsel: {
    ...{ wall: "#f6d3e0", robe: "#c2558a", skin: PALE },
    behind: [
      ["#ffffffaa", "M62 3q26 22 18 62l-12-8Z"],
      [BLOND, LOCKS],
    ],
    dress: [[`/${WHITE}`, "M38 64q12 12 24 0"]],
    front: [
      [BLOND, PARTED],
      ["#9a5fe0", "M37 30L62 2l2 28q-14-6-27 0Z"],
    ],
  },
  duke: {
    ...{ wall: "#cdd6f0", robe: "#4a2f86", skin: FAIR, stern: true },
    dress: [[WHITE, FURS], ...chain(GOLD)],
    front: [
      [BLACK, CROP],
      [BLACK, `${MOUSTACHE}M47 56h6l-3 8Z`],
      [GOLD, CORONET],
    ],
  },
  fairy: {
    ...{ wall: "#bfe8d8", robe: "#58b368", skin: BROWN },
    behind: [
      [
        "#eaf9ffcc",
        "M44 66C14 66 2 40 8 26c18 2 32 20 36 40ZM56 66c30 0 42-26 36-40c-18 2-32 20-36 40Z",
      ],
      ["#e87fb4", BOB],
    ],
    front: [
      ["#e87fb4", PARTED],
      [WHITE, oval(39, 28, 3) + oval(50, 24, 3) + oval(61, 28, 3)],
      [`/${INK}`, "M76 84l7-18"],
      [GOLD, sparkle(84, 62, 9)],
    ],
  },
  heiress: {
    ...{ wall: "#f3e0a6", robe: "#1f6f8a", skin: DARK },
    behind: [[BLACK, oval(50, 19, 10, 8)]],
    dress: [
      [WHITE, [38, 43, 50, 57, 62].map((x, i) => oval(x, [65, 70, 72, 70, 65][i], 2.4)).join("")],
    ],
    front: [
      [BLACK, PARTED],
      [GOLD, oval(35, 50, 2) + oval(65, 50, 2)],
      [WOOD, "M68 83V70q13-12 26 0v13Z"],
      [GOLD, box(68, 71, 26, 2.5) + box(78, 70, 6, 7)],
    ],
  },
  marshal: {
    ...{ wall: "#d6c4b2", robe: "#25456f", skin: BROWN, stern: true },
    behind: [[RED, PLUME]],
    dress: [
      [RED, SASH],
      [GOLD, PLATES],
    ],
    front: [
      [GREY, MOUSTACHE],
      [BLACK, "M24 36q8-20 26-20t26 20q-26-8-52 0Z"],
      [GOLD, oval(50, 24, 3)],
    ],
  },
  "master-builder": {
    ...{ wall: "#c9dcea", robe: "#8a4b2c", skin: FAIR },
    behind: [[STONE, "M72 84V30h5v5h5v-5h5v5h5v-5h5v54Z"]],
    dress: [[WHITE, APRON]],
    front: [...bearded(GREY), ["#d9a441", CAP], [GOLD, "M8 82V54h6v22h18v6Z"]],
  },
  mercenary: {
    ...{ wall: "#d9b3a0", robe: "#4a4450", skin: TAN, stern: true },
    behind: [
      [STEEL, "M79 62V10l3.5-7L86 10v52Z"],
      [WOOD, box(73, 61, 19, 4) + box(80.5, 65, 4, 14)],
    ],
    dress: [[WOOD, SASH]],
    front: [...bearded(BLACK), [RED, CAP], [`/${INK}`, "M37 35l26 11"], [INK, oval(56, 42.5, 4)]],
  },
  miner: {
    ...{ wall: "#8d8798", robe: "#6b5238", skin: FAIR },
    behind: [staff(WOOD), [STEEL, "M64 36q18-18 35 0q-17-8-35 0Z"]],
    front: [
      ...bearded(AUBURN, LONG_BEARD),
      ["#a9692f", CAP],
      [WHITE, box(47, 15, 6, 11)],
      [`~${GOLD}`, sparkle(50, 10, 6)],
      [GOLD, "M8 82l4-10l9-2l6 7l-2 5Z"],
    ],
  },
  minstrel: {
    ...{ wall: "#d5e8b5", robe: "#b5482f", skin: PALE },
    behind: [
      [WHITE, PLUME],
      [AUBURN, BOB],
    ],
    front: [
      ["#2e8b57", "M31 35c0-18 30-22 38-4q-20-2-38 4Z"],
      [WOOD, "M70 70l20-28l5 3l-20 29Z"],
      ["#e0a85a", oval(68, 76, 13, 11)],
      [INK, oval(69, 74, 3)],
    ],
  },
  noble: {
    ...{ wall: "#e6d2ee", robe: "#7d2438", skin: DARK },
    dress: [
      [WHITE, "M32 60q4-6 9-2q9 6 18 0q5-4 9 2q2 7-6 7q-4 6-12 3q-8 3-12-3q-8 0-6-7Z"],
      [GOLD, sparkle(50, 78, 7)],
    ],
    front: [
      [BLACK, CROP],
      [GOLD, PLUME],
      ["#7d2438", "M33 33c-10-10 4-16 18-16s26 6 15 16q-16-5-33 0Z"],
    ],
  },
  paladin: {
    ...{ wall: "#fbeeb8", robe: "#c3ccd8", skin: BROWN },
    behind: [["#2b7fd0", PLUME]],
    dress: [[STEEL, PLATES]],
    front: [
      [STEEL, HELM],
      [WHITE, "M66 56h28v14q0 12-14 16q-14-4-14-16Z"],
      [`~${GOLD}`, box(78, 58, 4, 24) + box(69, 64, 22, 4)],
    ],
  },
  philosopher: {
    ...{ wall: "#c8d8d4", robe: "#efe8d8", skin: TAN },
    dress: [["#5b7fd0", SASH]],
    front: [
      ...bearded(WHITE, LONG_BEARD),
      ["#5f9e4f", [36, 42, 58, 64].map((x, i) => oval(x, i % 3 ? 27 : 33, 4, 2.4)).join("")],
      ["#7d2438", box(72, 60, 20, 23)],
      [`/${GOLD}`, "M77 67h10M77 72h10"],
    ],
  },
  politician: {
    ...{ wall: "#d8d2bd", robe: "#2f3f5f", skin: PALE },
    behind: [[WHITE, [34, 43, 52].map((y) => oval(32, y, 6, 5) + oval(68, y, 6, 5)).join("")]],
    dress: [[WHITE, "M45 63h10l3 16H42Z"]],
    front: [
      [WHITE, PARTED],
      ["#f0d9a0", box(74, 52, 18, 28)],
      [`/${INK}`, "M78 58h10M78 63h10"],
      [RED, oval(83, 73, 4)],
    ],
  },
  preacher: {
    ...{ wall: "#dfd0b0", robe: "#33303a", skin: FAIR, stern: true },
    behind: [[GREY, BOB]],
    dress: [[WHITE, "M44 63h5v13h-6ZM51 63h5l1 13h-6Z"]],
    front: [
      [BLACK, `M38 32l2-18h20l2 18Z${BRIM}`],
      [GOLD, `M76 76q1-16 8-16t8 16Z${oval(84, 78, 2.4)}`],
      [WOOD, box(82.5, 50, 3, 10)],
    ],
  },
  priest: {
    ...{ wall: "#f7e6b0", robe: "#f4efe2", skin: DARK },
    behind: [staff(GOLD), [`/${GOLD}`, "M82.5 29c0-14 14-12 12-3c-1 5-7 4-6 0"]],
    dress: [["#7a4fb0", "M38 61l6 1v23h-7ZM62 61l-6 1v23h7Z"]],
    front: [
      [WHITE, "M36 33q-2-18 14-30q16 12 14 30q-14-4-28 0Z"],
      [`~${GOLD}`, box(48.5, 10, 3, 19) + box(43, 16, 14, 3)],
    ],
  },
  prince: {
    ...{ wall: "#bfd8f2", robe: "#2b62b8", skin: TAN },
    behind: [[BLACK, BOB]],
    dress: [
      [GOLD, SASH],
      [WHITE, COLLAR],
    ],
    front: [
      [BLACK, CROP],
      [GOLD, CORONET],
      [RED, oval(50, 23, 2)],
    ],
  },
  princess: {
    ...{ wall: "#f8d9c4", robe: "#e0609a", skin: FAIR },
    behind: [[AUBURN, LOCKS]],
    dress: chain(WHITE),
    front: [
      [AUBURN, PARTED],
      [STEEL, "M39 27l4-7l3 3l4-10l4 10l3-3l4 7q-11-4-22 0Z"],
      ["#5aa9dd", oval(50, 22, 2)],
    ],
  },
  schemer: {
    ...{ wall: "#9fb0a4", robe: "#27402f", skin: PALE, stern: true },
    behind: [["#7d2438", "M40 66L24 40l26 14l26-14l-16 26Z"]],
    front: [
      [BLACK, "M35 42c-5-24 35-24 30 0l-4-11l-11 6l-11-6Z"],
      [BLACK, "M47 56h6l-3 10Z"],
      [WHITE, box(70, 64, 24, 16)],
      [`/${INK}`, "M70 64l12 9l12-9"],
      [RED, oval(82, 73, 3)],
    ],
  },
  sculptor: {
    ...{ wall: "#d7dde6", robe: "#a9764a", skin: BROWN },
    dress: [[WHITE, APRON]],
    front: [
      [BLACK, CROP],
      [RED, "M33 32c-8-10 8-16 22-14s16 10 11 14q-16-5-33 0Z"],
      ["#dde1e6", `M70 84q0-12 9-14h8q9 2 9 14Z${oval(83, 61, 8, 10)}`],
      [`/${INK}`, "M79 60h2M85 60h2M81 66h4"],
    ],
  },
  sorcerer: {
    ...{ wall: "#3a2f5e", robe: "#8a2f6f", skin: TAN, stern: true },
    behind: [
      staff(WOOD),
      ["#7fe3e0", oval(82.5, 24, 7)],
      ["~#ffe9a0", sparkle(14, 20, 5) + sparkle(22, 44, 3)],
    ],
    front: [...bearded(BLACK, LONG_BEARD), ["#8a2f6f", `M37 32L44 6l14-4l-4 8l9 22Z${BRIM}`]],
  },
  swindler: {
    ...{ wall: "#b7d9b0", robe: "#c98a2b", skin: FAIR },
    dress: [["#2c8577", COLLAR]],
    front: [
      [AUBURN, CROP],
      [AUBURN, MOUSTACHE],
      ["#2c8577", "M24 39q4-8 12-10c2-16 24-16 26-4q8-2 14 2q-24 4-52 12Z"],
      [WHITE, "M72 66l14-4l4 14l-14 4Z"],
      [`~${INK}`, oval(77, 68, 1.5) + oval(81, 71, 1.5) + oval(85, 74, 1.5)],
    ],
  },
  "tax-collector": {
    ...{ wall: "#dcd0a0", robe: "#3b3547", skin: BROWN, stern: true },
    dress: chain(STEEL),
    front: [
      [BLACK, "M36 33V17h28v16q-14-3-28 0Z"],
      ["#ffffff55", oval(44, 42, 4.5) + oval(56, 42, 4.5)],
      ["#d9b36c", "M78 62l-3-7h13l-3 7c13 6 11 22-3.5 22s-16-16-3.5-22Z"],
      ...coins([15, 81], [15, 77], [15, 73]),
    ],
  },
  thief: {
    ...{ wall: "#5d6a80", robe: "#2f3540", skin: FAIR, stern: true },
    behind: [
      ["#b79a62", oval(80, 56, 16, 18)],
      ["#2f3540", HOOD],
    ],
    front: [
      ["#2f3540", BROW],
      [RED, "M36 47q14-3 28 0q-2 12-14 19q-12-7-14-19Z"],
      ...coins([84, 79], [91, 72]),
    ],
  },
};
