import { FORTUNE } from "./fortune-drawings";
import {
  arch,
  battlement,
  box,
  type Drawing,
  disc,
  dome,
  each,
  hip,
  panes,
  peak,
  star,
} from "./shapes";

const ROOFS = [peak(24, 25, 19, 16), hip(5, 25, 38, 12), dome(24, 25, 16)];
const TOPS = [peak(24, 17, 10, 14), dome(24, 17, 9), hip(14, 17, 20, 8)];

/** Houses and towers, for buildings and monuments that a variant adds. */
export const STOCK: Drawing[][] = [
  ROOFS.flatMap((roof) => [
    { wall: box(9, 25, 30, 18), roof, dark: arch(24, 7, 12), gold: panes([15, 33], 30) },
    { wall: box(9, 25, 30, 18), roof, dark: arch(16, 7, 12), gold: panes([26, 33], 30) },
  ]),
  TOPS.map((top) => ({
    wall: box(6, 31, 36, 12) + box(17, 17, 14, 26),
    roof: top + box(4, 28, 13, 4) + box(31, 28, 13, 4),
    dark: arch(24, 7, 11),
    gold: disc(24, 24, 3) + panes([11, 37], 35),
  })),
];

export const DRAWINGS: Record<string, Drawing> = {
  ...FORTUNE,
  cottage: {
    wall: box(11, 25, 26, 18) + box(31, 10, 4, 10),
    roof: "M6 27Q15 21 24 8Q33 21 42 27Z",
    dark: arch(19, 7, 12),
    gold: panes([30], 32) + disc(24, 21, 2),
  },
  farm: {
    wall: `M5 43V26L18 15L31 26V43Z${box(33, 17, 10, 26)}`,
    roof: `M2 27L7 16L18 10L29 16L34 27L29 27L26 20L18 16L10 20L7 27Z${dome(38, 17, 5)}${box(12, 31, 12, 12)}`,
    gold: disc(18, 24, 2),
    line: "M12 31L24 43M24 31L12 43M33 26h10M33 34h10",
  },
  granary: {
    wall: box(12, 20, 24, 16),
    roof: peak(24, 21, 17, 16) + each([13, 22, 31], (x) => box(x, 36, 4, 7)),
    gold: arch(24, 8, 11, 36),
    line: "M12 28h8M28 28h8",
  },
  greenhouse: {
    wall: box(6, 37, 36, 6),
    roof: hip(4, 23, 40, 10) + arch(24, 8, 14),
    water: box(6, 23, 12, 14) + box(30, 23, 12, 14),
    line: "M12 23v14M36 23v14M6 30h12M30 30h12M17 13l-1 10M31 13l1 10M24 13v10",
  },
  orchard: {
    wall: box(13, 28, 4, 15) + box(32, 30, 4, 13),
    roof: disc(15, 19, 12) + disc(35, 25, 9),
    gold: disc(10, 19, 2) + disc(17, 13, 2) + disc(19, 24, 2) + disc(33, 22, 2) + disc(38, 28, 2),
    line: "M4 43h40",
  },
  well: {
    wall: box(13, 17, 3, 15) + box(32, 17, 3, 15),
    roof: hip(8, 18, 32, 10) + box(10, 32, 28, 11),
    water: "M21 24h6l-1 5h-4Z",
    line: "M24 18v6M10 37.5h28M19 32v5M29 32v5M24 38v5",
  },
  fountain: {
    wall: box(21, 22, 6, 13),
    roof: "M6 34h36l-4 9H10ZM14 20h20q-2 6-10 6t-10-6Z",
    water:
      "M24 20Q20 8 12 14Q16 3 24 11Q32 3 36 14Q28 8 24 20ZM11 25q-4 6 0 6t0-6ZM37 25q-4 6 0 6t0-6Z",
  },
  millstone: {
    wall: hip(8, 43, 32, 7),
    roof: disc(24, 23, 15),
    dark: box(21, 20, 6, 6),
    line: "M24 10v7M24 29v7M11 23h7M30 23h7M15 14l4 4M29 28l4 4M33 14l-4 4M19 28l-4 4",
  },
  shed: {
    wall: "M11 43V21L37 27V43Z",
    roof: "M7 23l2-8l33 8l-1 7Z",
    dark: box(16, 30, 8, 13),
    line: "M29 29v14M33 30v13",
  },
  chapel: {
    wall: box(17, 29, 24, 14) + box(8, 18, 12, 25),
    roof: `${peak(14, 19, 8, 16)}M20 30V21H38L44 30Z`,
    dark: arch(14),
    gold: arch(14, 4, 6, 28) + arch(27, 4, 7, 40) + arch(35, 4, 7, 40),
  },
  abbey: {
    wall: box(5, 19, 10, 24) + box(33, 19, 10, 24) + box(15, 27, 18, 16),
    roof: peak(10, 19, 7, 11) + peak(38, 19, 7, 11) + peak(24, 28, 10, 11),
    dark: arch(24, 8, 11),
    gold: arch(10, 4, 7, 31) + arch(38, 4, 7, 31),
  },
  cloister: {
    wall: box(5, 26, 38, 17) + box(20, 12, 8, 7),
    roof: hip(2, 27, 44, 9) + peak(24, 13, 6, 7),
    dark: each([11, 19.6, 28.4, 37], (x) => arch(x, 5.5, 12)),
  },
  temple: {
    wall: box(5, 39, 38, 4) + each([10, 18, 26, 34], (x) => box(x, 25, 4, 14)),
    roof: dome(24, 21, 14) + box(6, 21, 36, 4),
    gold: disc(24, 5, 2),
  },
  tavern: {
    wall: box(6, 23, 26, 20),
    roof: peak(19, 24, 17, 16),
    dark: arch(14, 7, 12),
    gold: panes([25], 30) + box(36, 28, 7, 9),
    line: "M32 25h12M39 25v3M43 30h3v4h-3",
  },
  almshouse: {
    wall: box(5, 28, 38, 15),
    roof: peak(14, 29, 12, 14) + peak(34, 29, 12, 14),
    dark: arch(13) + arch(35),
    gold: "M24 39l-4-5a2.2 2.2 0 0 1 4-2a2.2 2.2 0 0 1 4 2Z",
  },
  inn: {
    wall: box(12, 30, 24, 13) + box(9, 17, 30, 13),
    roof: hip(5, 18, 38, 11),
    dark: arch(24),
    gold: panes([15, 24, 33], 22),
    line: "M12 30l6 13M36 30l-6 13",
  },
  "feast-hall": {
    wall: box(5, 30, 38, 13),
    roof: "M2 31Q6 24 8 16Q24 21 40 16Q42 24 46 31Z",
    dark: arch(24, 10, 10),
    gold: `${panes([12, 36], 34)}M24 6l9 3l-9 3Z`,
    line: "M24 6v12",
  },
  theater: {
    wall: box(7, 19, 34, 24),
    roof: peak(24, 20, 21, 12),
    dark: arch(24, 24, 19),
    gold: "M12 43V36Q13 25 24 24Q22 35 15 37l2 6ZM36 43V36Q35 25 24 24Q26 35 33 37l-2 6Z",
    line: "M24 8V3h6",
  },
  bakery: {
    wall: box(8, 25, 32, 18) + box(32, 7, 5, 12),
    roof: hip(4, 26, 40, 12),
    dark: arch(33, 6, 12),
    gold: "M12 38q0-8 7-8t7 8Z",
    line: "M16 32l1 3M21 32l1 3",
  },
  market: {
    wall: box(8, 35, 32, 8) + box(9, 20, 2, 15) + box(37, 20, 2, 15),
    roof: `M4 21L10 9H38L44 21${"a4 4 0 0 1-8 0".repeat(5)}Z`,
    gold: disc(17, 32, 3) + disc(31, 32, 3),
    water: disc(24, 32, 3),
    line: "M12 21l3-12M20 21l1-12M28 21l-1-12M36 21l-3-12",
  },
  tailor: {
    wall: box(13, 17, 22, 26),
    roof: `${peak(24, 18, 15, 14)}M11 32l2-4h22l2 4Z`,
    dark: arch(24, 7, 9),
    line: `${disc(19, 21, 1.5)}${disc(19, 25, 1.5)}M20 22l9 3M20 24l9-3`,
  },
  factory: {
    wall: box(5, 27, 38, 16),
    roof: `M5 28V16L14 23V16L23 23V16L34 25V28Z${box(35, 7, 7, 21)}`,
    dark: box(33, 34, 7, 9),
    gold: panes([11, 18, 25], 33),
  },
  bank: {
    wall: box(8, 21, 32, 18),
    roof: peak(24, 21, 20, 13) + box(5, 39, 38, 4),
    dark: each([12, 22, 32], (x) => box(x, 25, 4, 14)),
    gold: disc(24, 16, 3),
  },
  "trading-post": {
    wall: box(6, 26, 24, 17),
    roof: `${hip(3, 27, 30, 11)}M38 6l9 4l-9 4Z`,
    dark: arch(14),
    gold: box(31, 35, 12, 8) + panes([24], 31),
    line: "M38 6v29M31 39h12",
  },
  warehouse: {
    wall: box(6, 23, 36, 20),
    roof: "M3 25Q6 10 24 10T45 25Z",
    dark: box(14, 29, 20, 14),
    gold: box(17, 37, 6, 6) + box(25, 37, 6, 6) + box(21, 31, 6, 6),
  },
  "architects-guild": {
    wall: box(7, 23, 34, 20),
    roof: "M4 24V18h7v-6h7V6h12v6h7v6h7v6Z",
    gold: disc(24, 27, 2),
    dark: box(10, 35, 4, 8) + box(34, 35, 4, 8),
    line: "M18 41L23 29M30 41L25 29M19 36q5 3 10 0",
  },
  "archive-of-the-second-age": {
    wall: box(8, 22, 32, 21),
    roof: "M3 23V12Q14 7 24 14Q34 7 45 12V23Q34 19 24 25Q14 19 3 23Z",
    dark: arch(24, 8, 13),
    gold: box(12, 28, 4, 11) + box(32, 28, 4, 11),
    line: "M24 14v11",
  },
  "barrett-castle": {
    wall: box(4, 18, 10, 25) + box(34, 18, 10, 25) + battlement(15, 22, 3),
    roof: peak(9, 18, 7, 13) + peak(39, 18, 7, 13),
    dark: arch(24, 9, 13),
    gold: panes([9, 39], 24),
  },
  "cathedral-of-caterina": {
    wall: `${box(8, 20, 8, 23)}${box(32, 20, 8, 23)}M16 43V21L24 13L32 21V43Z`,
    roof: peak(12, 20, 5, 18) + peak(36, 20, 5, 18),
    dark: arch(24, 8, 11),
    water: disc(24, 24, 4),
    line: "M20 24h8M24 20v8M12 26v9M36 26v9",
  },
  "fort-ironweed": {
    wall: battlement(15, 11, 3),
    roof: battlement(4.5, 25, 6),
    dark: arch(24, 10, 12),
    gold: "M24 2l8 2.5l-8 2.5Z",
    line: "M24 2v9M24 17v4",
  },
  "grand-mausoleum-of-the-rodina": {
    wall: box(10, 25, 28, 14) + box(4, 39, 40, 4),
    roof: "M11 25C5 13 21 13 24 4C27 13 43 13 37 25Z",
    dark: arch(24, 8, 11, 39),
    line: "M15 28v8M33 28v8",
  },
  "grove-university": {
    wall: box(5, 30, 38, 13) + box(18, 18, 12, 25),
    roof: `${disc(10, 24, 7)}${disc(38, 24, 7)}M11 12L24 6L37 12L24 19Z`,
    dark: arch(24),
    gold: disc(24, 26, 3) + panes([11, 37], 35),
    line: "M35 13v5",
  },
  "mandras-palace": {
    wall: box(4, 30, 40, 13) + box(16, 20, 16, 23),
    roof: dome(24, 20, 10) + dome(9, 30, 6) + dome(39, 30, 6),
    dark: arch(24, 8, 14),
    gold: peak(24, 10, 2, 7) + arch(10, 4, 7, 40) + arch(38, 4, 7, 40),
  },
  "obelisk-of-the-crescent": {
    wall: box(12, 38, 24, 5),
    roof: "M18 38L20 19L24 14L28 19L30 38Z",
    gold: "M17 3a7.5 7.5 0 1 0 14 0a8 8 0 0 1-14 0Z",
    line: "M24 23v10",
  },
  "opaleyes-watch": {
    wall: `M16 43L19 22H29L32 43Z${box(13, 12, 22, 11)}`,
    roof: peak(24, 12, 15, 10),
    dark: arch(24, 5, 8),
    water: "M17 17.5q7-7 14 0q-7 7-14 0Z",
    line: disc(24, 17.5, 1),
  },
  "shrine-of-the-elder-tree": {
    wall: "M12 43Q19 38 18 24H30Q29 38 36 43Z",
    roof: "M12 27a7 7 0 0 1-2-14a9 9 0 0 1 14-6a9 9 0 0 1 14 6a7 7 0 0 1-2 14Z",
    gold: arch(24, 6, 10) + disc(15, 19, 1.5) + disc(25, 14, 1.5) + disc(33, 20, 1.5),
  },
  "silva-forum": {
    wall: "M4 43V24Q24 31 44 24V43Z",
    roof: `M4 24Q24 31 44 24Q24 15 4 24Z${peak(13, 20, 5, 13)}${peak(24, 19, 6, 16)}${peak(35, 20, 5, 13)}`,
    dark: each([10, 19, 29, 38], (x) => arch(x, 5, 11)),
  },
  "sky-baths": {
    wall: box(10, 26, 28, 17),
    roof: "M4 20H44Q42 29 34 29H14Q6 29 4 20Z",
    dark: arch(17, 7, 10) + arch(31, 7, 10),
    water: "M6 20q18-8 36 0Z",
    line: "M16 13q-3-3 0-5t0-4M24 12q-3-3 0-5t0-4M32 13q-3-3 0-5t0-4",
  },
  starloom: {
    wall: box(9, 16, 4, 27) + box(35, 16, 4, 27),
    roof: box(6, 14, 36, 5) + box(13, 31, 22, 8),
    gold: star(24, 7),
    line: "M17 19v12M22 19v12M26 19v12M31 19v12",
  },
  "statue-of-the-bondmaker": {
    wall: box(15, 34, 18, 5) + box(11, 39, 26, 4),
    roof: `M18 34L20 20L10 14l2-3l10 5h4l10-5l2 3L28 20L30 34Z${disc(24, 10, 4.5)}`,
    gold: disc(9, 9, 3) + disc(39, 9, 3),
  },
};
