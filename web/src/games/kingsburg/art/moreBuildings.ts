// Those of the two more rows, and of the strips.
import { box, GOLD, INK, type Layer, oval, RED, STEEL, STONE, sparkle, WHITE, WOOD } from "./Art";
import {
  arch,
  battlements,
  cross,
  door,
  flag,
  GLASS,
  gable,
  PLASTER,
  roof,
  SLATE,
  THATCH,
  TIMBER,
  wall,
  windows,
} from "./masonry";

const WATER = "#5aa9dd";
const LEAF = "#4f9a4a";
const PLANK = "#c98a4b";
const PURPLE = "#7a4fb0";

const cottage = (x: number, width: number, tiles: string, walls = PLASTER): Layer[] => [
  [walls, wall(x, 21, width)],
  [tiles, roof(x, 21, width, 9)],
];
const tree = (x: number, y: number, r: number): Layer[] => [
  [TIMBER, wall(x - 1.5, y, 3)],
  [LEAF, oval(x, y, r)],
];
const tent = (x: number, width: number, top: number, cloth: string): Layer[] => [
  [cloth, `M${x} 38L${x + width / 2} ${top}L${x + width} 38Z`],
  [TIMBER, `M${x + width / 2 - 3} 38l3-9l3 9Z`],
];
const columns = (top: number, ...xs: number[]): Layer => [
  WHITE,
  xs.map((x) => wall(x, top, 3.5)).join(""),
];
const swords = (x: number, y: number): Layer[] => [
  [
    STEEL,
    `M${x - 7} ${y - 7}l3 .5l10 11l-2 2l-10.5-10.5ZM${x + 7} ${y - 7}l-3 .5l-10 11l2 2l10.5-10.5Z`,
  ],
  [`/${GOLD}`, `M${x + 2} ${y + 6}l4-4M${x - 2} ${y + 6}l-4-4`],
];
const shield = (x: number, y: number, colour: string): Layer => [
  colour,
  `M${x - 4} ${y}h8v5q0 4-4 6q-4-2-4-6Z`,
];

export const MORE_BUILDINGS: Record<string, Layer[]> = {
  sawmill: [
    ...cottage(4, 22, THATCH, PLANK),
    door(11),
    [STEEL, "M31 17l2 4l4-2v4l5 1l-3 3l3 4h-5v4l-4-2l-3 4l-1-4l-5 1l2-4l-4-3l4-2l-1-4l5 1Z"],
    [`~${INK}`, oval(31.5, 27, 1.5)],
    [WOOD, box(18, 33, 24, 5)],
  ],
  stonecutter: [
    [STONE, wall(4, 28, 13) + wall(17, 28, 13) + box(10, 18, 14, 10)],
    ["#dde1e6", wall(30, 32, 10)],
    [WOOD, "M27 25L36 9l2.5 1.5l-9 16Z"],
    [STEEL, "M30 5q8-1 12 8q-5-4-12-8Z"],
  ],
  goldsmith: [
    [STONE, box(8, 7, 5, 10)],
    ...cottage(5, 25, SLATE),
    door(12),
    windows(32, 23),
    [GOLD, oval(35, 29, 7.5)],
    [PLASTER, oval(35, 29, 4)],
    ["#e0609a", "M35 16l4 3l-4 4l-4-4Z"],
  ],
  mint: [
    ["#c9bfa8", wall(6, 20, 32)],
    columns(20, 6, 15.5, 25, 34.5),
    [SLATE, gable(5, 20, 34, 12)],
    [GOLD, oval(22, 12, 7)],
    ["~#fff3bd", sparkle(22, 12, 5)],
    [GOLD, oval(22, 36, 5, 2) + oval(22, 33, 5, 2)],
  ],
  "makeshift-wall": [
    [STONE, oval(9, 34, 6, 4) + oval(21, 34, 6, 4) + oval(33, 34, 7, 4)],
    ["#838b96", oval(15, 27, 6, 4) + oval(27, 27, 6, 4)],
    [STONE, oval(21, 20.5, 5, 3.5)],
    [WOOD, "M30 37l8-21l3 1l-8 21Z"],
  ],
  "muster-hall": [
    flag(36, 6, PURPLE),
    [`/${INK}`, "M36 14v24"],
    ...cottage(4, 28, RED),
    door(11),
    [WHITE, box(19, 24, 10, 11)],
    [`/${INK}`, "M21 27h6M21 30h6M21 33h3"],
  ],
  "training-camp": [
    flag(14, 5),
    ...tent(1, 26, 13, WHITE),
    [`/${TIMBER}`, "M31 38l4-12l4 12"],
    [WHITE, oval(35, 23, 7)],
    [RED, oval(35, 23, 4)],
    [`~${GOLD}`, oval(35, 23, 1.5)],
  ],
  "war-academy": [
    flag(22, 1, SLATE),
    battlements(4, 19, 7),
    [PLASTER, wall(14, 16, 16)],
    [SLATE, gable(14, 16, 16, 8)],
    shield(22, 17, RED),
    windows(31, 9, 35),
    door(22, 6, 8),
  ],
  joust: [
    [WHITE, box(3, 29, 38, 4) + wall(6, 33, 3) + wall(35, 33, 3)],
    [RED, "M3 27L38 6l1 1L7 31Z"],
    [SLATE, "M41 27L6 6L5 7l32 24Z"],
    shield(22, 24, GOLD),
  ],
  circus: [
    flag(22, 1, GOLD),
    [WHITE, `${wall(6, 23, 32)}M3 23q14-5 19-14q5 9 19 14Z`],
    [RED, `${wall(6, 23, 6)}${wall(32, 23, 6)}M15 23q5-6 7-14q2 8 7 14Z`],
    [TIMBER, "M16 38l6-13l6 13Z"],
  ],
  "fencing-school": [...cottage(6, 32, RED), door(22), windows(33, 12, 32), ...swords(22, 12)],
  arena: [
    flag(6, 6),
    flag(35, 6, GOLD),
    ["#e3c795", "M3 16v18q19 8 38 0V16Z"],
    ["#b98f55", oval(22, 16, 19, 4.5)],
    [TIMBER, [8, 15, 22, 29, 36].map((x) => arch(x, 27, 3.5, 5) + arch(x, 35, 3.5, 5.5)).join("")],
  ],
  bridge: [
    [`~${WATER}`, oval(22, 37, 15, 4)],
    [STONE, "M1 38V24q21-13 42 0v14h-9a12 12 0 0 0-24 0Z"],
    ["#dde1e6", "M1 24q21-13 42 0v-4Q22 7 1 20Z"],
  ],
  altar: [
    [STONE, wall(6, 34, 32) + box(11, 24, 22, 10)],
    [WHITE, box(8, 21, 28, 4) + box(10, 13, 2.5, 8) + box(31.5, 13, 2.5, 8)],
    [RED, "M18 21h8v10l-4-2l-4 2Z"],
    [GOLD, "M21 21V11h-3V9h3V5h2v4h3v2h-3v10Z"],
    ["~#f08a24", sparkle(11.2, 10, 3) + sparkle(32.7, 10, 3)],
  ],
  monastery: [
    cross(34, 0),
    ["#e3c795", wall(3, 25, 27) + wall(29, 13, 11)],
    [TIMBER, roof(4, 25, 26, 6) + gable(29, 13, 11, 8)],
    [TIMBER, [8, 15, 22].map((x) => arch(x, 38, 4.5, 9)).join("")],
    [GOLD, arch(34.5, 22, 5, 6)],
  ],
  minster: [
    [STONE, wall(4, 25, 36)],
    ["#2c8577", roof(4, 25, 36, 6)],
    ["#dde1e6", wall(15, 15, 14)],
    ["#2c8577", "M14 15l8-14l8 14Z"],
    [GLASS, oval(22, 21, 3.2)],
    windows(35, 9, 35),
    door(22, 7, 10),
  ],
  brewery: [
    ...cottage(3, 24, THATCH),
    door(10),
    [WOOD, "M24 38q-4-9 0-18h14q4 9 0 18Z"],
    [`/${INK}`, "M22.7 25h16.6M22.7 33h16.6"],
    [WHITE, "M24 20q-2-6 4-5q3-4 6 0q6-1 4 5Z"],
  ],
  caravan: [
    [WHITE, "M6 27V18q0-8 8-8h14q8 0 8 8v9Z"],
    ["~#2c8577", box(12, 10.5, 5, 16) + box(24, 10.5, 5, 16)],
    [WOOD, `${box(4, 26, 34, 6)}M38 29h5v2h-5Z`],
    [PLANK, oval(12, 33, 5) + oval(30, 33, 5)],
    [`/${TIMBER}`, "M7 33h10M12 28v10M25 33h10M30 28v10"],
  ],
  vineyard: [
    [WOOD, wall(5, 9, 3) + wall(36, 9, 3) + box(2, 9, 40, 3)],
    [LEAF, oval(12, 12, 7, 4) + oval(31, 12, 7, 4)],
    ...[
      [16, 18],
      [22, 18],
      [28, 18],
      [19, 23.5],
      [25, 23.5],
      [22, 29],
    ].map(([x, y]): Layer => [PURPLE, oval(x, y, 3.3)]),
  ],
  port: [
    [`~${WATER}`, oval(22, 37, 22, 4.5)],
    flag(21, 0),
    [WHITE, "M22 7q14 8 13 19H22ZM19 10Q9 16 8 26h11Z"],
    [`/${INK}`, "M21 7v22"],
    [WOOD, "M4 29h36l-7 8H10Z"],
  ],
  "lookout-tower": [
    [`/${TIMBER}`, "M15 22l15 15M29 22L14 37"],
    [WOOD, "M12 38l3-26h2.5L15 38ZM32 38l-3-26h-2.5L29 38Z"],
    [PLANK, box(11, 16, 22, 6)],
    [THATCH, gable(12, 10, 20, 8)],
    [GLASS, oval(22, 13, 2)],
  ],
  armoury: [
    ...cottage(5, 34, SLATE, STONE),
    door(22, 8, 11),
    shield(11, 24, RED),
    shield(33, 24, GOLD),
    [STEEL, "M20.5 13V4L22 1l1.5 3v9Z"],
  ],
  garrison: [
    flag(7, 4),
    ...cottage(3, 38, TIMBER, "#e3c795"),
    windows(30, 9, 15, 29, 35),
    door(22),
    [STEEL, "M18 19v-3a4 4 0 0 1 8 0v3Z"],
  ],
  "alchemists-guild": [
    [PLASTER, wall(6, 17, 17)],
    [PURPLE, gable(6, 17, 17, 15)],
    door(14),
    windows(25, 14),
    ["#e6f6f4", "M30 15h6v8l6 12q1 3-2 3H26q-3 0-2-3l6-12Z"],
    ["#52c46b", `M27 29h12l3 6q1 3-2 3H26q-3 0-2-3Z${oval(33, 11, 2)}${oval(37, 6, 2.4)}`],
  ],
  stockade: [
    [
      PLANK,
      [9, 14.2, 19.4, 24.6, 29.8]
        .map((x, i) => `M${x} 38V${23 + (i % 2) * 3}l2.6-4l2.6 4V38Z`)
        .join(""),
    ],
    [`/${TIMBER}`, "M9 32h26"],
  ],
  "griffin-ranch": [
    [GOLD, "M10 36V26q2-5 14-5l3-8l7 1l-1 12l-2 10h-3l-1-7H16l-3 7Z"],
    [WHITE, "M23 23Q8 22 4 6q8 2 10 5l1-4q9 6 8 16ZM26 19q-1-11 6-11q5 1 4 7l-2 5Z"],
    ["#f08a24", "M35 11q6 1 5 6l-4-2Z"],
    [`~${INK}`, oval(32.5, 12, 1)],
    [`/${TIMBER}`, "M2 33h40M5 30v8M39 30v8"],
  ],
  bastion: [
    [STONE, "M2 38l5-17h30l5 17Z"],
    ["#dde1e6", "M14 38l3-19h10l3 19ZM6 21v-6h4v3h4v-3h4v3h8v-3h4v3h4v-3h4v6Z"],
    [`~${INK}`, box(21, 25, 2, 7) + box(9, 27, 2, 5) + box(33, 27, 2, 5)],
    flag(22, 9, SLATE),
  ],
  manor: [
    [STONE, box(9, 9, 3, 8) + box(32, 9, 3, 8)],
    ...cottage(4, 36, SLATE, "#c9705a"),
    [WHITE, wall(16, 18, 12)],
    [SLATE, gable(16, 18, 12, 10)],
    windows(28, 8, 12.5, 31.5, 36),
    windows(35, 8, 12.5, 31.5, 36),
    windows(26, 22),
    door(22),
  ],
  "hidden-refuge": [
    ...tree(34, 15, 8),
    ["#6fae5a", "M2 38q4-20 18-20t20 20Z"],
    door(19, 10, 12),
    [GLASS, oval(21, 33, 1)],
    [LEAF, oval(8, 34, 5, 4) + oval(30, 35, 5, 3.5)],
  ],
  joinery: [
    ...cottage(4, 26, TIMBER, PLANK),
    door(11),
    [WOOD, box(19, 30, 23, 3) + wall(22, 33, 2) + wall(37, 33, 2)],
    [STEEL, "M27 29l9-17l6 3l-4 3v3l-3 1v3l-3 1v3Z"],
  ],
  exchange: [
    ...cottage(6, 32, "#2c8577"),
    [`/${INK}`, "M22 23v14M12 25h20M13 25l-3 7M13 25l3 7M31 25l-3 7M31 25l3 7"],
    [GOLD, `M9 32h8q-4 5-8 0ZM27 32h8q-4 5-8 0Z${oval(22, 13, 4.5)}`],
  ],
  "architects-guild": [
    [PLASTER, wall(7, 18, 30)],
    [SLATE, gable(7, 18, 30, 13)],
    [GOLD, "M22 15l-9 21h3l6-14l6 14h3Z"],
    [`/${INK}`, "M15 29q7 4 14 0"],
    [GOLD, oval(22, 14, 2.6)],
  ],
  fountain: [
    [`/${WATER}`, "M22 17V5M22 12Q13 1 9 27M22 12q9-11 13 15"],
    [STONE, "M20 31v-9q-6 0-7-5h18q-1 5-7 5v9Z"],
    [STONE, "M5 30h34l-3 8H8Z"],
    [WATER, oval(22, 30, 17, 2.5)],
  ],
  park: [
    ...tree(11, 18, 9),
    ...tree(33, 14, 8),
    [PLANK, box(17, 28, 16, 3) + box(16, 33, 18, 2) + wall(18, 35, 2) + wall(30, 35, 2)],
    ["~#f7a8c4", oval(8, 15, 1.5) + oval(14, 20, 1.5) + oval(35, 12, 1.5)],
  ],
  school: [
    [PLASTER, box(18, 7, 8, 8)],
    [RED, gable(18, 7, 8, 5)],
    [GOLD, arch(22, 13, 4, 5)],
    ...cottage(6, 32, RED),
    door(30),
    ["#2f4a3c", box(9, 24, 15, 10)],
    [`/${WHITE}`, "M11 32l2-6l2 6M18 26v6h3"],
  ],
  university: [
    ["#2c8577", "M13 18a9 11 0 0 1 18 0Z"],
    [GOLD, oval(22, 5, 2)],
    ["#c9705a", wall(3, 18, 38)],
    columns(18, 3, 37.5),
    [WHITE, "M22 25q-5-3-11-1v10q6-2 11 1q5-3 11-1V24q-6-2-11 1Z"],
    [`/${INK}`, "M22 25v10"],
  ],
};
