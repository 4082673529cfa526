// Each stands on the line y = 38, in a box of 44 by 42.
import { pickFor } from "../../../kit";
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
import { MORE_BUILDINGS } from "./moreBuildings";

const BUILDINGS: Record<string, Layer[]> = {
  ...MORE_BUILDINGS,
  statue: [
    [STONE, wall(12, 34, 20) + box(15, 27, 14, 7)],
    [GOLD, "M18 27l1-14l-4 5l-2-2l6-6h6l4-3V1h2v8l-6 5l1 13Z"],
    [GOLD, oval(22, 7, 3.2)],
  ],
  chapel: [
    cross(22, 2),
    [PLASTER, wall(12, 22, 20)],
    [RED, gable(12, 22, 20, 14)],
    [GLASS, oval(22, 17, 2.2)],
    door(22),
  ],
  church: [
    cross(12, 0),
    [PLASTER, wall(17, 25, 22) + wall(6, 15, 12)],
    [RED, `${gable(6, 15, 12, 10)}M18 25v-8h18l5 8Z`],
    windows(34, 24, 29, 34),
    windows(24, 12),
    door(12),
  ],
  cathedral: [
    [WHITE, wall(13, 19, 18) + wall(4, 14, 9) + wall(31, 14, 9)],
    [SLATE, gable(4, 14, 9, 13) + gable(31, 14, 9, 13) + gable(15, 19, 14, 9)],
    cross(22, 4),
    ["#e0609a", oval(22, 23.5, 3)],
    [GLASS, [8.5, 35.5].map((x) => arch(x, 23, 3, 6) + arch(x, 33, 3, 6)).join("")],
    door(22, 7),
  ],
  inn: [
    [PLASTER, wall(6, 19, 25)],
    [THATCH, roof(6, 19, 25, 10)],
    [`/${TIMBER}`, "M6 27h25M14 19v8M23 19v8M6 27l8-8M31 27l-8-8M31 21h10"],
    [GOLD, box(34, 23, 6, 7)],
    windows(35, 11, 26),
    door(18.5),
  ],
  market: [
    [WOOD, wall(7, 18, 2) + wall(35, 18, 2)],
    ["#6fb548", oval(14, 28, 3) + oval(30, 28, 3)],
    ["#f08a24", oval(22, 28, 3)],
    [WOOD, wall(6, 30, 32)],
    [WHITE, "M3 19l5-10h28l5 10Z"],
    [RED, "M3 19l5-10h5.5l-3 10ZM18 19l1.2-10h5.6L26 19ZM33.5 19l-3-10H36l5 10Z"],
  ],
  farms: [
    [PLASTER, "M25 38l3-22h8l3 22Z"],
    [RED, gable(28, 16, 8, 6)],
    [WHITE, "M32 15L23 8l3-3l12 20l3-3ZM32 15l7-9l3 3L22 21l3 3Z"],
    [RED, "M3 38V27l4-6l6-3l6 3l4 6v11Z"],
    [`/${WHITE}`, "M9 37v-8h8v8ZM9 29l8 8"],
  ],
  "merchants-guild": [
    ["#d98a55", "M7 38V20h4v-5h4v-5h4V5h6v5h4v5h4v5h4v18Z"],
    [GOLD, oval(22, 17, 4)],
    windows(28, 12, 32),
    windows(36, 12, 32),
    door(22, 8, 12),
  ],
  "guard-tower": [flag(22, 1), battlements(15, 10, 3), windows(23, 22), door(22)],
  blacksmith: [
    ["~#9a9aa599", oval(31, 6, 3) + oval(36, 3, 2.4)],
    [STONE, box(27, 9, 6, 12) + wall(6, 22, 30)],
    ["#5b5560", roof(6, 22, 30, 8)],
    ["#f08a24", arch(15, 38, 10, 12)],
    [INK, "M25 29h16q-2 4-7 4v2l3 3H27l3-3v-2l-5-1Z"],
  ],
  barracks: [
    flag(22, 5),
    [PLASTER, wall(4, 23, 36)],
    ["#8e2430", roof(4, 23, 36, 9)],
    [STEEL, [8, 29].map((x) => `M${x} 26h7v4q0 4-3.5 5q-3.5-1-3.5-5Z`).join("")],
    door(22, 7, 11),
  ],
  "wizards-guild": [
    ["#cfc3ea", wall(26, 24, 9) + wall(13, 16, 13)],
    ["#5a3fb0", gable(13, 16, 13, 15) + gable(26, 24, 9, 9)],
    [`~${GOLD}`, sparkle(34, 8, 5) + sparkle(6, 18, 4)],
    ["#7fe3f0", arch(19.5, 25, 4, 6)],
    door(19.5),
  ],
  palisade: [
    [
      WOOD,
      [4, 10, 16, 22, 28, 34].map((x, i) => `M${x} 38V${20 - 3 * (i % 2)}l3-6l3 6V38Z`).join(""),
    ],
    [THATCH, box(3, 28, 38, 2.5)],
  ],
  stable: [
    [WOOD, wall(5, 20, 34)],
    [THATCH, gable(5, 20, 34, 12)],
    [INK, box(13, 22, 18, 16)],
    [WHITE, "M18 34l1-8l3-5l1 3l6 5l-2 2l-4-2l1 5Z"],
    ["#c98a4b", wall(13, 33, 18)],
  ],
  "stone-wall": [
    battlements(4, 16, 7),
    ["/#00000055", "M4 25h36M4 31h36M11 25v6M33 25v6M16 20v5M28 20v5M8 31v7M36 31v7"],
    door(22, 9, 12),
  ],
  fortress: [
    flag(22, 0),
    battlements(15, 8, 3),
    battlements(9.5, 21, 5),
    battlements(2, 14, 2),
    battlements(33.5, 14, 2),
    windows(18, 22),
    door(22, 8, 11),
  ],
  barricade: [
    [
      WOOD,
      [5, 17, 29].map((x) => `M${x} 38l8-19l3-2v4l-8 17ZM${x + 11} 38l-8-19l-3-2v4l8 17Z`).join(""),
    ],
    ["#c98a4b", box(2, 26, 40, 4)],
  ],
  crane: [
    [`/${INK}`, "M34 8v15M6 12l-1 26"],
    [WOOD, `${wall(13, 6, 4)}M5 11l31-6l1 3L6 14ZM17 21l9-11l2 1l-11 14Z`],
    ["#c98a4b", oval(14, 31, 7)],
    [`/${TIMBER}`, "M7 31h14M14 24v14"],
    [STONE, box(29, 23, 10, 7)],
  ],
  "town-hall": [
    [PLASTER, wall(4, 25, 36)],
    ["#2c8577", roof(4, 25, 36, 7)],
    [PLASTER, wall(16, 11, 12)],
    ["#2c8577", gable(16, 11, 12, 9)],
    [WHITE, oval(22, 18, 3.8)],
    [`/${INK}`, "M22 16v2h2"],
    windows(34, 8, 12.5, 31.5, 36),
    door(22),
  ],
  embassy: [
    flag(6, 9, "#2b7fd0"),
    flag(36, 9),
    [GOLD, "M14 16a8 10 0 0 1 16 0Z"],
    ["#c9bfa8", wall(7, 22, 30)],
    [WHITE, [7, 15.5, 24.5, 33].map((x) => wall(x, 22, 4)).join("") + wall(4, 35, 36)],
    [WHITE, gable(5, 22, 34, 9)],
  ],
};

const GROUND: Layer = ["~#7fae5a", oval(22, 38, 22, 3.5)];

/** A building without a picture of its own is a house, in colours that follow from its id. */
function house(id: string): Layer[] {
  const top = pickFor(id, [19, 24]);
  return [
    flag(22, top - 17, pickFor(`${id} flag`, [GOLD, RED, SLATE, WHITE])),
    [pickFor(`${id} wall`, [PLASTER, STONE, WOOD]), wall(8, top, 28)],
    [pickFor(id, [RED, SLATE, THATCH, TIMBER, "#4f8a5b"]), roof(8, top, 28, 9)],
    windows(top + 9, 13, 31),
    door(22),
  ];
}

export const building = (id: string) => [
  GROUND,
  ...(Object.hasOwn(BUILDINGS, id) ? BUILDINGS[id] : house(id)),
];
