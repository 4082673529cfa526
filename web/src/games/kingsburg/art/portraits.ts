// Busts in a box of 100 by 84: a shared figure, and each advisor's own hair, hat and tools.
import { pickFor } from "../../../kit";
import { box, GOLD, INK, type Layer, oval, RED, STEEL, STONE, sparkle, WHITE, WOOD } from "./Art";
import { GOVERNORS } from "./governors";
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

const SITTERS: Record<string, Sitter> = {
  ...GOVERNORS,
  jester: {
    ...{ wall: "#f3d78a", robe: RED, skin: FAIR },
    dress: [["#2e8b57", "M33 63l-5 13l11-4l3 11l8-9l8 9l3-11l11 4l-5-13l-10-3l-7 6l-7-6Z"]],
    front: [
      [GOLD, "M42 28c0-12 5-20 14-21c-2 8 3 13 2 21Z"],
      [RED, "M50 32H35c0-8-8-11-17-3c2-18 28-18 32 3Z"],
      ["#2e8b57", "M50 32h15c0-8 8-11 17-3c-2-18-28-18-32 3Z"],
      [
        GOLD,
        `M34 36q16-6 32 0v-5q-16-6-32 0Z${oval(18, 31, 3) + oval(82, 31, 3) + oval(58, 7, 3)}`,
      ],
      [RED, oval(50, 46, 2.4)],
    ],
  },
  squire: {
    ...{ wall: "#bfdcc0", robe: "#3c6fb5", skin: PALE },
    behind: [
      [WOOD, box(78, 8, 2.5, 76)],
      [RED, "M80.5 10h17l-6 6l6 6h-17Z"],
      [BLOND, BOB],
    ],
    dress: [[WHITE, COLLAR]],
    front: [[BLOND, "M34 46c-5-32 37-32 32 0l-3-11H37Z"]],
  },
  architect: {
    ...{ wall: "#c5d9ea", robe: "#8a5a36", skin: BROWN },
    dress: [[WHITE, COLLAR]],
    front: [
      [BLACK, CROP],
      ["#3d5a80", "M34 32c-10-6 0-15 18-15s22 11 13 15q-15-5-31 0Z"],
      ["#f0d9a0", "M68 82l24-34v34ZM79 77h8V65Z"],
    ],
  },
  merchant: {
    ...{ wall: "#f0c9a5", robe: "#2c8577", skin: TAN },
    dress: [[GOLD, "M41 61l9 14l9-14l4 2l-13 21l-13-21Z"]],
    front: [
      ...bearded(BLACK),
      [WHITE, "M34 38c-9-14 4-24 16-24s25 10 16 24q-16-9-32 0Z"],
      ["/#b9ab92", "M35 32q14-3 24-15M65 32q-8-2-15-8"],
      [RED, oval(50, 27, 3)],
      ["#d9b36c", "M78 66l-3-6h12l-3 6c11 6 9 18-3 18s-14-12-3-18Z"],
    ],
  },
  sergeant: {
    ...{ wall: "#d9c7b8", robe: "#a8322b", skin: FAIR, stern: true },
    behind: [
      [WOOD, box(80, 22, 2.5, 62)],
      [STEEL, "M81 3l5 14l-5 8l-5-8Z"],
      ["#8d97a5", BOB],
    ],
    dress: [["#8d97a5", "M42 59l-10 5q18 18 36 0l-10-5q-8 8-16 0Z"]],
    front: [
      [AUBURN, MOUSTACHE],
      [STEEL, "M36 31c0-19 28-19 28 0l10 5q-24-3-48 0Z"],
      [`/${INK}`, "M36 31h28M50 17v14"],
    ],
  },
  alchemist: {
    ...{ wall: "#bfe0d2", robe: "#4f4373", skin: PALE },
    behind: [[GREY, "M38 28l-12 2l5 6l-7 6l8 2l-3 7h42l-3-7l8-2l-7-6l5-6l-12-2Z"]],
    front: [
      ["#4f4373", "M35 33c0-16 30-16 30 0q-15-4-30 0Z"],
      ["#ffffff66", oval(44, 42, 4.5) + oval(56, 42, 4.5)],
      [GREY, "M46 56h8l-4 11Z"],
      ["#e6f6f4", "M78 54h7v10l8 15q1 4-3 4H73q-4 0-3-4l8-15Z"],
      ["#52c46b", `M74.5 71h14l4.5 8q1 4-3 4H73q-4 0-3-4Z${oval(82, 48, 2) + oval(86, 41, 2.6)}`],
    ],
  },
  astronomer: {
    ...{ wall: "#33427a", robe: "#5b7fd0", skin: DARK },
    behind: [["~#ffe9a0", sparkle(80, 14, 5) + sparkle(14, 46, 4) + sparkle(91, 29, 3)]],
    dress: [[`~${GOLD}`, sparkle(32, 75, 4) + sparkle(50, 77, 4)]],
    front: [
      ...bearded(GREY),
      ["#5b7fd0", "M34 35l3-19q13-5 26 0l3 19q-16-5-32 0Z"],
      [`~${GOLD}`, "M52 18a6 6 0 1 0 3 10a6 6 0 0 1-3-10Z"],
      ["#d9a441", "M66 78l20-32l9 6l-24 30Z"],
      [`/${INK}`, "M74 65l7 5M81 54l8 5"],
    ],
  },
  treasurer: {
    ...{ wall: "#e9d9a6", robe: "#3b3547", skin: FAIR },
    behind: [[GREY, BOB]],
    dress: [
      [`/${GOLD}`, "M36 64q14 20 28 0"],
      [GOLD, oval(50, 77, 4)],
    ],
    front: [
      ["#7d2438", "M35 34l-6-10q21-12 42 0l-6 10q-15-4-30 0Z"],
      [`/${GOLD}`, `${oval(56, 42, 4.4)}M60 44q5 10 2 18`],
      ...coins([83, 81], [83, 77], [83, 73], [83, 69], [72, 81], [72, 77]),
    ],
  },
  "master-hunter": {
    ...{ wall: "#cfe2a9", robe: "#47702f", skin: TAN },
    behind: [
      [WOOD, "M76 14c22 18 22 50 0 70c17-22 17-48 0-70Z"],
      [`/${INK}`, "M76 14v70"],
      [AUBURN, LOCKS],
    ],
    dress: [["#6f4520", "M30 66l5-3l29 21h-9Z"]],
    front: [
      [AUBURN, PARTED],
      [RED, "M56 26c0-10 6-18 16-21c0 10-4 18-16 21Z"],
      ["#47702f", "M26 35L48 14c10 2 16 9 19 20q-20-4-41 1Z"],
    ],
  },
  general: {
    ...{ wall: "#e7b9a8", robe: "#8e2430", skin: BROWN, stern: true },
    dress: [[GOLD, PLATES]],
    front: [
      [GREY, MOUSTACHE],
      [RED, "M46 20C40 2 66-2 76 16c-8-4-16-3-22 4Z"],
      [STEEL, "M33 54V36c0-24 34-24 34 0v18l-5-3V35H38v16Z"],
      [GOLD, box(33, 31, 34, 4)],
    ],
  },
  swordsmith: {
    ...{ wall: "#f0b27a", robe: "#d8cdb8", skin: TAN, stern: true },
    dress: [["#5d3a20", "M36 63h4v9h20v-9h4l2 21H34Z"]],
    front: [
      ...bearded(AUBURN),
      [RED, "M36 31q14-5 28 0l1 5q-15-5-30 0ZM65 33l8 2l-3 7Z"],
      ["#e8edf3", "M80 68V26l3.5-8l3.5 8v42Z"],
      [GOLD, box(74, 68, 19, 4) + box(81.5, 72, 4, 11)],
    ],
  },
  duchess: {
    ...{ wall: "#ecc9dc", robe: "#a83a78", skin: PALE },
    behind: [
      ["#ffffffcc", "M66 3c14 10 10 34 22 56l-16 3c-2-20 0-40-6-59Z"],
      [BLACK, oval(34, 45, 6, 9) + oval(66, 45, 6, 9)],
    ],
    dress: [
      [WHITE, [40, 45, 50, 55, 60].map((x) => oval(x, 72 - (x - 50) ** 2 / 16, 2.4)).join("")],
    ],
    front: [
      [BLACK, PARTED],
      ["#a83a78", "M37 29L66 3l-2 28q-13-8-27-2Z"],
      [GOLD, "M36 32l1-4q14-6 27 1l1 4q-15-7-29-1Z"],
    ],
  },
  champion: {
    ...{ wall: "#b9cbe6", robe: "#98a4b4", skin: FAIR },
    dress: [
      ["#2b5fae", "M38 64h24l2 20H36Z"],
      [STEEL, PLATES],
      [`~${WHITE}`, box(48, 66, 4, 18) + box(42, 71, 16, 4)],
    ],
    front: [
      ["#2b5fae", "M48 22C46 4 28 2 20 20c9-5 16-4 22 4Z"],
      [STEEL, "M34 56V36c0-21 32-21 32 0v20l-16 7Z"],
      [`~${INK}`, box(37, 38, 26, 4) + [41, 45, 55, 59].map((x) => oval(x, 51, 1.1)).join("")],
      [GOLD, box(48.5, 21, 3, 41)],
    ],
  },
  smuggler: {
    ...{ wall: "#7f93a3", robe: "#33363f", skin: TAN, stern: true },
    behind: [["#434753", HOOD]],
    front: [
      ["#8e2430", "M36 46q14-3 28 0c0 10-8 16-14 22c-6-6-14-12-14-22Z"],
      ["#434753", BROW],
      ["~#ffe08a66", oval(83, 70, 15)],
      ["#ffd95e", box(77, 63, 12, 15)],
      [BLACK, `M75 63l8-7l8 7Z${box(75, 78, 16, 3)}`],
    ],
  },
  inventor: {
    ...{ wall: "#e6d3a8", robe: "#b5652b", skin: DARK },
    behind: [[BLACK, oval(50, 34, 22, 20)]],
    dress: [[WHITE, COLLAR]],
    front: [
      [BLACK, CROP],
      [WOOD, box(35, 27, 30, 4)],
      ["#9fe0ee", oval(43, 28, 5.5) + oval(57, 28, 5.5)],
      [STONE, "M79 56h6l1 5l5-2l4 5l-4 4l4 4l-4 5l-5-2l-1 5h-6l-1-5l-5 2l-4-5l4-4l-4-4l4-5l5 2Z"],
      [GOLD, oval(82, 68, 3.5)],
    ],
  },
  wizard: {
    ...{ wall: "#b7a6e0", robe: "#3f3494", skin: PALE, stern: true },
    behind: [
      [WOOD, box(82, 34, 3, 50)],
      ["~#fff8", oval(83.5, 30, 12)],
      ["#7fe3f0", oval(83.5, 30, 6.5)],
      [WHITE, LOCKS],
    ],
    front: [
      ...bearded(WHITE, LONG_BEARD),
      ["#3f3494", "M23 36l14-6L47 4l17-1l-8 6l7 21l14 6q-27-4-54 0Z"],
      [`~${GOLD}`, sparkle(50, 21, 6)],
    ],
  },
  queen: {
    ...{ wall: "#a9d6d0", robe: "#1f7a63", skin: BROWN },
    behind: [
      [WHITE, "M42 66C26 62 18 50 20 38l30 14l30-14c2 12-6 24-22 28Z"],
      [BLACK, LOCKS],
    ],
    dress: [
      [`/${GOLD}`, "M40 63q10 14 20 0"],
      [RED, "M50 69l4 5l-4 6l-4-6Z"],
    ],
    front: [
      [BLACK, PARTED],
      [GOLD, "M38 27l-3-14l9 7l6-12l6 12l9-7l-3 14q-12-4-24 0Z"],
      [WHITE, oval(35, 12, 2) + oval(50, 7, 2.2) + oval(65, 12, 2)],
    ],
  },
  king: {
    ...{ wall: "#f6d470", robe: "#b3222c", skin: FAIR },
    behind: [["#b9b2aa", BOB]],
    dress: [
      [WHITE, FURS],
      [`~${INK}`, [28, 37, 63, 72].map((x, i) => oval(x, i % 3 ? 73 : 70, 1, 2)).join("")],
    ],
    front: [
      ...bearded("#b9b2aa"),
      [RED, "M37 26c0-17 26-17 26 0Z"],
      [GOLD, "M35 34l-4-21l11 10l8-15l8 15l11-10l-4 21q-15-4-30 0Z"],
      ["#2b7fd0", oval(50, 26, 2.6)],
      [GOLD, `${box(85, 54, 3, 30)}${oval(86.5, 51, 5)}`],
    ],
  },
};

/** An advisor without a portrait of their own is a courtier whose looks follow from the id. */
const courtier = (id: string): Sitter => ({
  wall: pickFor(id, ["#bcd8e8", "#e8c9d8", "#cfe3b8", "#ecd9a8"]),
  robe: pickFor(id, ["#5b4b9a", "#2f6f73", "#8a3b52", "#7a5a2b", "#3f5fa8"]),
  skin: pickFor(`${id} skin`, [PALE, FAIR, TAN, BROWN, DARK]),
  dress: [[WHITE, COLLAR]],
  front: [[pickFor(`${id} hair`, [BLACK, AUBURN, BLOND, GREY]), pickFor(id, [CROP, PARTED])]],
});

const sitter = (id: string) => (Object.hasOwn(SITTERS, id) ? SITTERS[id] : courtier(id));

export const wallOf = (id: string) => sitter(id).wall;

export function portrait(id: string): Layer[] {
  const { robe, skin, behind = [], dress = [], front, stern } = sitter(id);
  return [
    ["~#ffffff45", "M14 90V42a36 38 0 0 1 72 0v48Z"],
    ...behind,
    [robe, "M17 90c0-20 10-27 26-30h14c16 3 26 10 26 30Z"],
    [skin, "M44 52v9q6 8 12 0v-9Z"],
    ...dress,
    [skin, oval(36, 43, 2.6, 3.6) + oval(64, 43, 2.6, 3.6)],
    [skin, "M36 38c0-18 28-18 28 0c1 14-7 20-14 20s-15-6-14-20Z"],
    ["~#e0604033", oval(41, 48, 3.2, 2.2) + oval(59, 48, 3.2, 2.2)],
    [`~${INK}`, oval(44, 42, 1.5, 1.9) + oval(56, 42, 1.5, 1.9)],
    [
      `/${INK}`,
      stern
        ? "M41 37l6 1.5M59 37l-6 1.5M47 53h6"
        : "M41 38q3-2 6-.5M59 38q-3-2-6-.5M46 51.5q4 3.5 8 0",
    ],
    ["/#00000055", "M50 43l-1.5 4.5h2.5"],
    ...front,
  ];
}
