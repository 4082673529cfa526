// The hair, hats and clothes that portraits share.
import { GOLD, INK, type Layer, oval } from "./Art";

export interface Sitter {
  wall: string;
  robe: string;
  skin: string;
  behind?: Layer[];
  dress?: Layer[];
  front: Layer[];
  stern?: boolean;
}

export const [PALE, FAIR, TAN, BROWN, DARK] = [
  "#fadcc4",
  "#f2c49f",
  "#dca273",
  "#b07547",
  "#8a5636",
];
export const [BLACK, AUBURN, BLOND, GREY] = ["#3a2e38", "#9c4620", "#e6b854", "#e2e0dc"];

export const CROP = "M35 42c-5-24 35-24 30 0c-2-4-3-7-4-9c-8 2-16 0-20-2c-3 3-5 7-6 11Z";
export const PARTED = "M35 46c-6-30 36-30 30 0c-2-8-10-10-15-16c-5 6-13 8-15 16Z";
export const LOCKS = "M35 34c-7 12-2 22-9 34q24 10 48 0c-7-12-2-22-9-34Z";
export const BOB = "M34 36c-3 10-3 17 0 21h32c3-4 3-11 0-21Z";
export const BEARD = "M36 45c0 14 6 20 14 20s14-6 14-20c-3 6-7 5-14 4c-7 1-11 2-14-4Z";
export const LONG_BEARD = "M36 45c-1 16 7 26 14 36c7-10 15-20 14-36c-3 6-7 5-14 4c-7 1-11 2-14-4Z";
export const MOUSTACHE = "M50 48c-4-2-7 3-12 1c2 6 9 5 12 2c3 3 10 4 12-2c-5 2-8-3-12-1Z";
export const COLLAR = "M40 61l10 9l-7 6l-9-12ZM60 61l-10 9l7 6l9-12Z";
export const FURS =
  "M43 60c-12 1-21 6-24 14c9 4 17 3 22 10h18c5-7 13-6 22-10c-3-8-12-13-24-14l-7 9Z";
export const PLATES =
  "M16 80c0-12 10-18 20-16c2 8-8 16-20 16ZM84 80c0-12-10-18-20-16c-2 8 8 16 20 16Z";
export const HOOD = "M50 13c14 6 23 22 21 38c-1 10-12 16-21 20c-9-4-20-10-21-20c-2-16 7-32 21-38Z";
export const BROW = "M34 42c0-12 8-20 16-22c8 2 16 10 16 22c-5-7-10-10-16-10s-11 3-16 10Z";

export const bearded = (colour: string, shape = BEARD): Layer[] => [
  [colour, shape],
  [`/${INK}`, "M46 53q4 3 8 0"],
];
export const coins = (...at: [number, number][]): Layer[] =>
  at.map(([x, y]) => [GOLD, oval(x, y, 6, 3)]);
