import { arch, box, type Drawing, disc, dome, each, hip, panes, peak, star } from "./shapes";

const flower = (x: number, y: number) =>
  disc(x - 3, y, 2.5) + disc(x + 3, y, 2.5) + disc(x, y - 3, 2.5) + disc(x, y + 3, 2.5);
const grapes = (x: number, y: number) =>
  disc(x - 2.2, y, 2.2) + disc(x + 2.2, y, 2.2) + disc(x, y + 3.8, 2.2);

export const FORTUNE: Record<string, Drawing> = {
  "root-cellar": {
    wall: box(33, 12, 4, 10),
    roof: "M2 43Q6 18 24 18T46 43Z",
    dark: arch(24, 14, 17),
    gold: `M19 32h4l-2 9Z${disc(27, 39, 2.8)}`,
    line: "M21 32l-2-3M21 32l2-3M31 12h8M14 19l-2-5M16 18v-6",
  },
  "tithe-barn": {
    wall: box(6, 30, 36, 13),
    roof: "M2 31L10 11H38L46 31Z",
    dark: "M16 43V27L24 19L32 27V43Z",
    gold: "M20 43l2-6l-3-7l5 3l5-3l-3 7l2 6Z",
    line: "M22 37h4M10 34v5M38 34v5",
  },
  mine: {
    roof: "M2 43L10 20L17 16L24 6L33 18L38 20L46 43Z",
    dark: box(16, 26, 16, 17),
    gold: `${disc(21, 40, 2.5)}${disc(27, 40, 2.5)}${disc(24, 36, 2.5)}M13 23h22v4H13Z`,
    line: "M14 27v16M34 27v16M24 11l-2 6",
  },
  statue: {
    wall: box(16, 31, 16, 8) + box(12, 39, 24, 4),
    roof: `M19 31L20 17L15 23l-2-2l7-7h7l5-7l2.5 2l-6 9l.5 13Z${disc(23.5, 9, 4)}`,
    gold: disc(35, 5, 3) + box(21, 33.5, 6, 3),
  },
  cathedral: {
    wall: box(5, 29, 38, 14) + box(16, 20, 16, 23),
    roof: `${peak(24, 20, 10, 16)}M3 30L16 21v9ZM45 30L32 21v9Z`,
    dark: arch(24, 8, 11),
    gold: disc(24, 26, 3.5) + arch(10, 4, 7, 40) + arch(38, 4, 7, 40) + disc(24, 3.5, 2),
    line: "M20.5 26h7M24 22.5v7",
  },
  parsonage: {
    wall: box(7, 25, 26, 18) + box(16, 8, 8, 8),
    roof: hip(4, 26, 32, 11) + peak(20, 9, 6, 6),
    dark: arch(15, 6, 11),
    gold: `${arch(26, 5, 8, 38)}M18 14q0-4 2-4t2 4Z`,
    line: "M33 38h13M37 35v8M41 35v8M45 35v8",
  },
  "gamblers-den": {
    wall: `${box(7, 28, 34, 15)}M24 3l9 7l-7 9l-9-7Z`,
    roof: hip(3, 29, 42, 10),
    dark: arch(24, 8, 11) + disc(24.5, 7.5, 0.6) + disc(25, 11, 0.6) + disc(25.5, 14.5, 0.6),
    gold: "M13 32l3 4l-3 4l-3-4ZM35 32l3 4l-3 4l-3-4Z",
  },
  schoolhouse: {
    wall: `M8 43V27L24 16L40 27V43Z${box(20, 8, 8, 8)}`,
    roof: `M3 28L24 12L45 28l-3 3L24 18L6 31Z${peak(24, 8, 6, 6)}`,
    dark: box(20, 33, 8, 10),
    gold: panes([14, 34], 33) + disc(24, 26, 3.5),
    line: "M24 24v2h2",
  },
  jeweler: {
    wall: box(10, 25, 28, 18),
    roof: `M6 28L10 19H38L42 28${"a4.5 3 0 0 1-9 0".repeat(4)}Z`,
    dark: arch(32, 6, 10),
    gold: disc(19, 37, 3.5),
    water: "M15 9l4-5h10l4 5l-9 10Z",
    line: `M15 9h18M21 9l3 10l3-10${disc(19, 37, 1.5)}`,
  },
  teahouse: {
    wall: box(11, 29, 26, 14) + box(17, 15, 14, 8),
    roof: "M2 26Q12 28 16 21H32Q36 28 46 26L41 31H7ZM9 12Q19 14 24 5Q29 14 39 12L35 17H13Z",
    dark: box(28, 34, 6, 9),
    water: "M15 35h8q0 6-4 6t-4-6Z",
    line: "M23 36q3 1 0 3M24 5V2",
  },
  museum: {
    wall: box(5, 23, 38, 17),
    roof: box(3, 19, 42, 4) + box(3, 40, 42, 3) + hip(13, 19, 22, 4),
    dark: arch(24, 8, 13, 40),
    gold: each([12, 36], (x) => `M${x - 2} 27h4l-1 2q4 4 1 8h-4q-3-4 1-8Z`),
    water: dome(24, 15, 8),
    line: "M24 7v8M20 8v7M28 8v7",
  },
  "oddity-shop": {
    wall: "M11 43L8 22L36 19L38 43Z",
    roof: "M3 24Q18 18 21 5Q28 1 33 7Q27 7 29 11Q33 17 42 20Z",
    dark: arch(31, 6, 13),
    gold: star(21, 16),
    water: disc(18, 33, 5.5),
    line: "M16 32a2 2 0 1 1 2 2v1M18 36.5v.1",
  },
  "caterinas-grotto": {
    roof: "M2 43L5 24L13 12L25 7L38 14L44 26L46 43Z",
    dark: "M11 40Q10 24 17 21l2 6l3-8l3 7l3-6Q38 22 37 40Z",
    gold:
      each([19, 24, 29], (x) => disc(x, 37, 2.5)) + disc(21.5, 32.7, 2.5) + disc(26.5, 32.7, 2.5),
    water: "M7 43q3-6 17-5t17 5Z",
  },
  "eraflage-vineyard": {
    wall: each([6, 22.5, 39], (x) => box(x, 17, 3, 26)),
    roof: grapes(15.5, 24) + grapes(32, 24) + grapes(15.5, 35) + grapes(32, 35),
    gold: `M3 18${"a5.25 7 0 0 1 10.5 0".repeat(4)}Z`,
    line: "M3 43h42M15.5 18v4M32 18v4M15.5 30v3M32 30v3",
  },
  "estival-festival": {
    wall: "M8 43L11 27H37L40 43Z",
    roof: `M4 27Q18 22 24 12Q30 22 44 27${"a5 3 0 0 1-10 0".repeat(4)}Z`,
    dark: "M18 43Q23 38 24 31Q25 38 30 43Z",
    gold: `M24 3l9 3l-9 3Z${star(8, 12)}${disc(41, 13, 2.5)}`,
    line: "M24 3v9M24 12L14 27M24 12L34 27",
  },
  "hollow-hill": {
    wall: box(30, 8, 3, 9),
    roof: `M1 43Q8 14 24 14T47 43Z${disc(31.5, 7, 5)}`,
    dark: disc(24, 34, 8.5),
    gold: disc(27, 35, 1.5) + disc(10, 36, 2.2) + disc(38, 36, 2.2),
  },
  "masons-guild": {
    wall: box(6, 22, 36, 21),
    roof: hip(3, 23, 42, 8),
    dark: arch(24, 10, 13),
    gold: `M22.5 6h3v9h-3Z${box(17, 2, 14, 5)}`,
    line: "M6 29h36M6 36h13M29 36h13M13 23v6M24 23v6M35 23v6M10 29v7M38 29v7M14 36v7M34 36v7",
  },
  "petal-promenade": {
    wall: "M7 43V26a17 17 0 0 1 34 0V43H36V26a12 12 0 0 0-24 0V43Z",
    roof: flower(10, 22) + flower(24, 10) + flower(38, 22),
    gold: `${disc(10, 22, 1.8)}${disc(24, 10, 1.8)}${disc(38, 22, 1.8)}M16 43L22 29h4l6 14Z`,
    line: "M19 37h10M21 32.5h6",
  },
  "prism-forge": {
    wall: box(12, 39, 24, 4),
    roof: "M4 24H42V29Q31 29 30 34L33 39H15L18 34Q16 29 4 24Z",
    gold: "M30 14L45 6v5ZM31 17L46 15v5Z",
    water: peak(24, 24, 10, 19),
    line: "M24 5l3 19M4 12l15 3",
  },
  "shrine-of-the-windseed": {
    wall: box(14, 28, 20, 11) + box(10, 39, 28, 4),
    roof: "M7 27Q18 27 24 20Q30 27 41 27L38 31H10Z",
    dark: arch(24, 6, 7, 39),
    gold: disc(24, 11, 2.5) + disc(39, 9, 1.2) + disc(43, 16, 1.2),
    line: "M24 20v-6.5M24 8.5V3M22 9l-4-4M26 9l4-4M21.5 11H16M26.5 11H32M39 8l3-4M44 15l3-3",
  },
  "southern-semaphore": {
    wall: "M16 43L19 23H29L32 43Z",
    roof: `${box(15, 19, 18, 4)}M9 14L38 6l1 3L10 17Z`,
    dark: arch(24, 6, 9),
    gold: "M9 14L3 5l8-1ZM39 9l6 8l-8 2Z",
    line: `M24 19V5${disc(24, 28, 1.5)}`,
  },
  "treasury-at-okaver": {
    wall: box(7, 21, 34, 22),
    roof: `M5 22Q5 9 15 9H33Q43 9 43 22Z${box(4, 40, 40, 3)}`,
    dark: disc(24, 31, 7),
    gold: disc(24, 31, 2.5) + box(12, 10, 4, 12) + box(32, 10, 4, 12) + disc(24, 6, 3),
    line: "M11 26v10M37 26v10",
  },
};
