// A small scene for each destiny card, in a box of 44 by 42.
import { pickFor } from "../../../kit";
import { box, GOLD, INK, type Layer, oval, RED, STEEL, STONE, sparkle, WHITE, WOOD } from "./Art";

interface Scene {
  sky: string;
  layers: Layer[];
}

const [DAY, DUSK, NIGHT, STORM, BLOOD] = ["#bfe0f2", "#f6d9a0", "#3d4478", "#aab4c0", "#e8a08c"];
const [WATER, LEAF, SKIN, GOBLIN] = ["#4d8fd1", "#3f8a4a", "#f2c49f", "#7fb04a"];

const fir = (x: number, top: number): Layer[] => [
  [WOOD, box(x - 1.5, 33, 3, 6)],
  [LEAF, `M${x} ${top}l6 10h-3l6 ${24 - top}h-18l6 ${top - 24}h-3Z`],
];
const king = (skin: string, mouth: string): Layer[] => [
  [skin, oval(22, 26, 12)],
  [GOLD, "M11 19L9 5l7 6l6-8l6 8l7-6l-2 14Z"],
  [`~${INK}`, oval(17.5, 25, 1.3) + oval(26.5, 25, 1.3)],
  [`/${INK}`, mouth],
];
const goblin = (x: number, y: number): Layer[] => [
  [GOBLIN, `M${x - 11} ${y - 5}l6 1q5-6 10 0l6-1l-5 6q-1 7-6 7t-6-7Z`],
  [`~${RED}`, oval(x - 2.5, y, 1.2) + oval(x + 2.5, y, 1.2)],
];
const helmet = (x: number, y: number): Layer[] => [
  [RED, oval(x + 1, y - 7, 3, 2)],
  [STEEL, `M${x - 5.5} ${y + 8}v-8a5.5 5.5 0 0 1 11 0v8Z`],
  [`~${INK}`, box(x - 4, y, 8, 2) + box(x - 1, y, 2, 7)],
];
const coin = (x: number, y: number): Layer => [GOLD, oval(x, y, 4)];
const waves = (y: number): Layer => [WATER, `M1 ${y}${"q3.5-4 7 0t7 0".repeat(3)}V41H1Z`];
const scroll: Layer[] = [
  ["#fbf2da", box(10, 7, 24, 29)],
  ["#e4d2a4", box(8, 4, 28, 5)],
  [`/${INK}`, "M14 14h16M14 19h16M14 24h8"],
];

const SCENES: Record<string, Scene> = {
  "good-year": {
    sky: DAY,
    layers: [
      ["#ffd95e", oval(35, 9, 6)],
      ["#e6b854", "M13 39l6-13L9 12l9 4l4-11l4 11l9-4l-10 14l6 13Z"],
      [RED, box(17, 25, 10, 3)],
    ],
  },
  "war-chest": {
    sky: DUSK,
    layers: [
      ...helmet(22, 11),
      coin(12, 20),
      coin(32, 20),
      [WOOD, box(6, 21, 32, 17)],
      [GOLD, box(6, 25, 32, 2.5) + box(19, 24, 6, 8)],
    ],
  },
  "call-to-arms": {
    sky: BLOOD,
    layers: [
      [WATER, "M13 20h14v18l-7-4l-7 4Z"],
      [GOLD, "M3 17h22q8 0 15-9v22q-7-9-15-9H3Z"],
    ],
  },
  diplomacy: {
    sky: DAY,
    layers: [...scroll, [RED, oval(28, 30, 4.5)], [WHITE, "M30 22Q32 8 42 5q0 12-12 17Z"]],
  },
  "lasting-times": {
    sky: NIGHT,
    layers: [
      ["#e6f6f4", "M13 7h18q0 10-7 14q7 4 7 14H13q0-10 7-14q-7-4-7-14Z"],
      [`~${GOLD}`, "M16 13h12l-6 7ZM14 35l8-8l8 8Z"],
      [WOOD, box(10, 4, 24, 3.5) + box(10, 35, 24, 3.5)],
    ],
  },
  "royal-illness": {
    sky: NIGHT,
    layers: [
      ...king("#bcd8a0", "M17 32q2.5-2 5 0t5 0"),
      [WHITE, "M10 18h24v4H10Z"],
      [WATER, "M37 22q4 7 0 7t0-7Z"],
    ],
  },
  "town-growth": {
    sky: DAY,
    layers: [
      ["#f1e2bd", box(3, 29, 11, 10) + box(15, 22, 12, 17) + box(28, 14, 13, 25)],
      [RED, "M2 29l6.5-7l6.5 7ZM14 22l7-8l7 8ZM27 14l7.5-9l7.5 9Z"],
      [`~${INK}`, box(7, 33, 3, 6) + box(19.5, 32, 3, 7) + box(33, 31, 3, 8)],
    ],
  },
  "fog-of-war": {
    sky: STORM,
    layers: [
      [WHITE, "M6 19q16-18 32 0q-16 16-32 0Z"],
      ["#2f8fb5", oval(22, 18, 5.5)],
      ["#e8ecf1", "M3 29q-2-8 7-8q4-6 11-1q8-4 11 2q10-1 9 7ZM9 38q0-6 7-5q6-4 11 0q8-1 8 5Z"],
    ],
  },
  "pincer-attack": {
    sky: BLOOD,
    layers: [
      [STONE, "M16 39V24h3v2h2v-2h2v2h2v-2h3v15Z"],
      [
        RED,
        "M2 5q12 1 13 11l4-2l-2 10l-9-5l3-1Q9 10 2 10ZM42 5Q30 6 29 16l-4-2l2 10l9-5l-3-1q2-8 9-8Z",
      ],
    ],
  },
  "new-forest": { sky: DAY, layers: [...fir(11, 10), ...fir(33, 10), ...fir(22, 3)] },
  "new-mine": {
    sky: DUSK,
    layers: [
      ["#8d8798", "M2 39l9-25l11-9l12 11l8 23Z"],
      [WOOD, box(12, 19, 20, 20)],
      [INK, box(16, 23, 12, 16)],
      coin(19, 35),
      coin(26, 35),
      coin(22.5, 30),
    ],
  },
  "new-quarry": {
    sky: DAY,
    layers: [
      [STONE, "M3 39V9h12v10h12v10h14v10Z"],
      ["#dde1e6", box(18, 11, 9, 8) + box(30, 21, 9, 8)],
      [`/${INK}`, "M3 19h12M3 29h24M15 29v10M9 19v10"],
    ],
  },
  "higher-taxes": {
    sky: DUSK,
    layers: [...scroll, coin(12, 35), coin(20, 35), [RED, "M30 39V28h-5l8-10l8 10h-5v11Z"]],
  },
  flood: {
    sky: STORM,
    layers: [["#f1e2bd", "M11 18l20-3l3 18l-20 3Z"], [RED, "M7 19L19 5l16 10Z"], waves(28)],
  },
  "royal-fleet": {
    sky: DAY,
    layers: [
      [RED, "M22 8V2l8 3Z"],
      [WHITE, "M12 8h20q4 8 0 16H12q4-8 0-16Z"],
      [GOLD, "M19 19l-1-6l3 2l2-3l2 3l3-2l-1 6Z"],
      [WOOD, "M4 26h36l-7 10H11Z"],
      waves(36),
    ],
  },
  "military-parade": {
    sky: DUSK,
    layers: [
      [RED, "M3 4h10l-5 8ZM31 4h10l-5 8Z"],
      [WATER, "M17 4h10l-5 8Z"],
      ...helmet(9, 29),
      ...helmet(22, 29),
      ...helmet(35, 29),
    ],
  },
  "heavy-snow": {
    sky: NIGHT,
    layers: [
      [WHITE, "M1 41V33q10-7 21-1t21-2v11Z"],
      [`/${WHITE}`, "M22 4v22M12.5 9.5l19 11M31.5 9.5l-19 11M19 5l3 3l3-3M19 25l3-3l3 3"],
      [`~${WHITE}`, oval(6, 8, 1.5) + oval(38, 20, 1.5) + oval(7, 23, 1.5) + oval(37, 6, 1.5)],
    ],
  },
  "sworn-enemies": {
    sky: BLOOD,
    layers: [
      [STEEL, "M5 5l6 1l25 27l-3 3L6 11ZM39 5l-6 1L8 33l3 3l27-25Z"],
      [GOLD, `M26 35l9-9l2 2l-9 9ZM18 35l-9-9l-2 2l9 9Z${sparkle(22, 8, 6)}`],
    ],
  },
  "fierce-enemies": {
    sky: DUSK,
    layers: [
      [WHITE, "M12 17Q3 13 6 3q3 7 11 8ZM32 17q9-4 6-14q-3 7-11 8Z"],
      [RED, oval(22, 24, 13, 14)],
      [GOLD, "M13 18l7 4l-6 2ZM31 18l-7 4l6 2Z"],
      [WHITE, "M14 29h16l-2 6l-3-4l-3 4l-3-4l-3 4Z"],
    ],
  },
  "great-horde": {
    sky: BLOOD,
    layers: [
      ...goblin(12, 12),
      ...goblin(32, 12),
      ...goblin(22, 21),
      ...goblin(12, 31),
      ...goblin(32, 31),
    ],
  },
  "haughty-court": {
    sky: "#e6d2ee",
    layers: [
      [WHITE, oval(13, 15, 6) + oval(11, 23, 5) + oval(20, 9, 7, 5)],
      [SKIN, "M15 30V16q6-6 14-3l9-3l-5 9q2 10-9 13Z"],
      [`/${INK}`, "M24 17q2 2 4-1M28 25q2-3 4-2"],
      ["#7a4fb0", "M8 41q0-10 12-10t13 10Z"],
    ],
  },
  "unruly-workers": {
    sky: STORM,
    layers: [
      [WOOD, box(11, 14, 3, 25) + box(30, 18, 3, 21)],
      [STONE, box(4, 7, 17, 9)],
      [WHITE, box(23, 5, 18, 17)],
      coin(32, 13.5),
    ],
  },
  famine: {
    sky: DUSK,
    layers: [
      [`/${WOOD}`, "M32 22V9q0-6-7-4q-4 2-4 7M32 14l5-4"],
      [WOOD, "M6 24h32q-2 14-16 14T6 24Z"],
      ["#6f3f17", oval(22, 24, 16, 3.5)],
      [`/${INK}`, "M17 28l3 4l-2 3"],
    ],
  },
  "royal-cheer": {
    sky: "#fbeeb8",
    layers: [...king(SKIN, "M16 30q6 7 12 0"), [`~${RED}`, sparkle(5, 26, 4) + sparkle(39, 26, 4)]],
  },
  "royal-gloom": {
    sky: STORM,
    layers: [
      ...king(SKIN, "M17 34q5-5 10 0M14 21l6 2M30 21l-6 2"),
      [GOLD, "M40 18l-5 9h3l-2 8l7-11h-3Z"],
    ],
  },
  "border-trade": {
    sky: DAY,
    layers: [
      [GOLD, oval(10, 29, 7)],
      [STONE, box(28, 6, 13, 13)],
      [LEAF, "M7 19q0-11 12-11V4l7 6l-7 6v-4q-8 0-8 7ZM37 23q0 11-12 11v4l-7-6l7-6v4q8 0 8-7Z"],
    ],
  },
  "rising-stars": {
    sky: NIGHT,
    layers: [
      [`/${WHITE}`, "M6 38l15-15M20 39l8-8M4 26l6-6"],
      [GOLD, sparkle(29, 14, 12) + sparkle(12, 14, 6) + sparkle(34, 31, 6)],
    ],
  },
  "secret-deals": {
    sky: NIGHT,
    layers: [
      ["#fbf2da", box(5, 10, 34, 23)],
      [`/${INK}`, "M5 10l17 13l17-13"],
      [RED, oval(22, 23, 6)],
      [`~${INK}`, `${oval(22, 21.5, 1.8)}M21 22h2l1 5h-4Z`],
    ],
  },
};

/** A card without a scene of its own shows a star, in a sky that follows from its id. */
export const scene = (id: string): Scene =>
  Object.hasOwn(SCENES, id)
    ? SCENES[id]
    : { sky: pickFor(id, [DAY, DUSK, NIGHT, BLOOD]), layers: [[GOLD, sparkle(22, 21, 17)]] };
