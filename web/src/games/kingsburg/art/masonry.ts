// The parts of buildings. Each stands on the line y = 38, in a box of 44 by 42.
import { box, INK, type Layer, RED, STONE } from "./Art";

export const PLASTER = "#f1e2bd";
export const SLATE = "#4a6fa8";
export const THATCH = "#d9a441";
export const GLASS = "#ffd95e";
export const TIMBER = "#6f3f17";

export const wall = (x: number, top: number, width: number) => box(x, top, width, 38 - top);
export const gable = (x: number, y: number, width: number, rise: number) =>
  `M${x - 2} ${y}l${width / 2 + 2} ${-rise}l${width / 2 + 2} ${rise}Z`;
export const roof = (x: number, y: number, width: number, rise: number) =>
  `M${x - 2} ${y}l5 ${-rise}h${width - 6}l5 ${rise}Z`;
export const arch = (x: number, foot: number, width: number, height: number) =>
  `M${x - width / 2} ${foot}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${foot}Z`;
export const door = (x: number, width = 6, height = 9): Layer => [
  TIMBER,
  arch(x, 38, width, height),
];
export const windows = (foot: number, ...xs: number[]): Layer => [
  GLASS,
  xs.map((x) => arch(x, foot, 3, 5)).join(""),
];
export const flag = (x: number, top: number, colour = RED): Layer => [
  colour,
  `M${x} ${top + 8}v-8l7 2.5l-7 2.5`,
];
export const cross = (x: number, top: number): Layer => [
  `/${INK}`,
  `M${x} ${top}v6M${x - 2} ${top + 2}h4`,
];

export function battlements(x: number, top: number, merlons: number): Layer {
  return [STONE, `M${x} 38V${top}${"h3v3h2.5v-3".repeat(merlons - 1)}h3V38Z`];
}
