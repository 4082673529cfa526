// What buildings are drawn from.

/** A building in a 48 by 48 box, standing on y = 43. The layers are painted in this order. */
export interface Drawing {
  wall?: string;
  roof?: string;
  dark?: string;
  gold?: string;
  water?: string;
  line?: string;
}

export const box = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}Z`;
export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
export const dome = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0Z`;
export const peak = (x: number, y: number, half: number, h: number) =>
  `M${x - half} ${y}l${half} ${-h}l${half} ${h}Z`;
export const hip = (x: number, y: number, w: number, h: number) =>
  `M${x} ${y}l5 ${-h}h${w - 10}l5 ${h}Z`;
export const arch = (x: number, w = 6, h = 10, y = 43) =>
  `M${x - w / 2} ${y}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0V${y}Z`;
export const each = (xs: number[], shape: (x: number) => string) => xs.map(shape).join("");
export const panes = (xs: number[], y: number) => each(xs, (x) => box(x - 2, y, 4, 4));
export const battlement = (x: number, y: number, teeth: number) =>
  `M${x} 43V${y}${"h4v3h3v-3".repeat(teeth - 1)}h4V43Z`;
export const star = (x: number, y: number) => `M${x} ${y - 6}l2 4l4 2l-4 2l-2 4l-2-4l-4-2l4-2Z`;
