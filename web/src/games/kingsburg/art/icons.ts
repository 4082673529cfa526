// Each fills a box of 24 by 24.
import { box, GOLD, INK, type Layer, oval, RED, STEEL, STONE, sparkle, WHITE, WOOD } from "./Art";

const STAR = "M12 0l4.2 6.2l7.4 2.2l-4.7 6.2l.3 7.7L12 19.8l-7.2 2.5l.3-7.7L.4 8.4l7.4-2.2Z";
const SHIELD = "M12 1.5l9 3v7c0 6-5 9.5-9 11c-4-1.5-9-5-9-11v-7Z";
const CROWN = "M3 19L1.5 6l6 5L12 3l4.5 8l6-5L21 19Z";

export const ICONS = {
  gold: [
    [GOLD, oval(12, 12, 10)],
    ["/#b57d0c", oval(12, 12, 6.8)],
    ["~#fff3bd", sparkle(12, 12, 5.5)],
  ],
  wood: [
    [WOOD, "M4 12L15 2.5c5-1 8 5 6.5 8.5L11 21Z"],
    ["/#6f3f17", "M11 10l6-5M14 14l5-5"],
    ["#efc88c", oval(7.5, 16.5, 5.8)],
    ["/#b9813f", oval(7.5, 16.5, 2.4)],
  ],
  stone: [
    [STONE, "M12 2l10 5v10l-10 5l-10-5V7Z"],
    ["#dde1e6", "M12 2l10 5l-10 5L2 7Z"],
    ["#838b96", "M22 7v10l-10 5V12Z"],
  ],
  any: [
    ["#e4d2a4", "M9 7L6.5 1.5h11L15 7c6 3 8 9 6 13c-2 3-16 3-18 0c-2-4 0-10 6-13Z"],
    [`/${RED}`, "M8.5 7h7"],
    [`/${INK}`, "M9.5 12.5c0-3 5-3 5 0c0 2-2.5 1.5-2.5 4M12 19v.2"],
  ],
  tokens: [
    ["#6b3fb0", "M6 2h12l4 4v12l-4 4H6l-4-4V6Z"],
    [`/${WHITE}`, "M4.8 12h5.4M7.5 9.3v5.4M12.8 9c.5-3.5 6-3 5.5.5c-.3 2-5 4.5-5.5 7h6"],
  ],
  soldiers: [
    [RED, "M10 6c0-5 7-6 11-3c-3 0-5 2-6 4Z"],
    [STEEL, "M4 22V13a8 8 0 0 1 16 0v9l-5 1h-6Z"],
    [`~${INK}`, "M6 12.5h12v3h-4.5V23h-3v-7.5H6Z"],
  ],
  vp: [
    ["~#ffd95e", STAR],
    ["/#b57d0c", STAR],
  ],
  toll: [["~#ffa193", STAR]],
  peek: [
    [WHITE, "M1 12q11-14 22 0q-11 14-22 0Z"],
    ["#2f8fb5", oval(12, 12, 4.8)],
    [`~${INK}`, oval(12, 12, 2)],
  ],
  buildings: [
    ["#f08a24", "M12 14C5 9 12 6 12 1c3 2 3 4 4 5l2-3c6 6 3 11-1 13Z"],
    ["#e8d9b5", box(4, 14, 14, 8)],
    [RED, "M1.5 15L11 7l9.5 8Z"],
    [`~${INK}`, box(9, 17, 4, 5)],
  ],
  shield: [["#d6e4f5", SHIELD]],
  envoy: [
    ["#9a5fe0", "M5 22c0-6 4-7 4-12h6c0 5 4 6 4 12Z"],
    ["#9a5fe0", oval(12, 6.5, 4.8)],
    [`~${GOLD}`, "M8.5 20v-4l2 1.5l1.5-3l1.5 3l2-1.5v4Z"],
  ],
  aid: [
    [WHITE, "M6 3h12q3 0 3 3v12q0 3-3 3H6q-3 0-3-3V6q0-3 3-3Z"],
    [GOLD, "M7 16.5L6 8.5l3.5 3L12 7l2.5 4.5l3.5-3l-1 8Z"],
  ],
  crown: [
    [GOLD, CROWN],
    [RED, oval(12, 14.5, 2)],
  ],
  closed: [
    ["#d9534a", oval(12, 12, 10.5)],
    [`~${WHITE}`, box(5, 10, 14, 4)],
  ],
  roam: [
    [WHITE, "M8 7h8q3 0 3 3v8q0 3-3 3H8q-3 0-3-3v-8q0-3 3-3Z"],
    [`/${INK}`, "M9.5 12.5c0-3 5-3 5 0c0 2-2.5 1.5-2.5 3.5M12 18.5v.2"],
    ["#2c8577", "M2 6q9-8 17-2l2-2l1 6l-6-.5l1.5-2Q10 1 2 6Z"],
  ],
  spring: [
    ["#f7a8c4", [oval(12, 6, 4.5), oval(18, 10.5, 4.5), oval(15.8, 17.3, 4.5)].join("")],
    ["#f7a8c4", oval(8.2, 17.3, 4.5) + oval(6, 10.5, 4.5)],
    [GOLD, oval(12, 12.3, 3.6)],
  ],
  summer: [
    [
      "#f59a23",
      "M12 1l3 4l4.8-.8L19 9l4 3l-4 3l.8 4.8L15 19l-3 4l-3-4l-4.8.8L5 15l-4-3l4-3l-.8-4.8L9 5Z",
    ],
    ["#ffd95e", oval(12, 12, 5.5)],
  ],
  autumn: [
    ["#dd6b20", "M5 19C0 8 10 2 22 2c0 12-6 22-17 17Z"],
    [`/${INK}`, "M2 22L16 8M9 15V9M12 12h5"],
  ],
  winter: [
    ["#4d8fd1", oval(12, 12, 10.5)],
    [`/${WHITE}`, "M12 4v16M5 8l14 8M19 8L5 16M10 5l2 2l2-2M10 19l2-2l2 2"],
  ],
} satisfies Record<string, Layer[]>;
