// Where a tip of the guided game goes: beside what it talks about, and off what can be played.

const GAP = 11;
const EDGE = 4;
const CORNER = 18;
/** Hiding a target is as bad as hiding this many square pixels of the spot. */
const TARGET = 300;

const shown = (selector: string) =>
  [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);

/** The first on screen with that name; or else the tab that holds it, or the line that says what to do. */
export const findSpot = (name?: string) =>
  shown(`[data-spot~="${name}"]:not(.tabs > *)`)[0] ??
  shown(`[data-spot~="${name}"]`)[0] ??
  shown('[data-spot="status"]')[0];

const clamp = (low: number, value: number, high: number) => Math.max(low, Math.min(value, high));

const overlap = (a: DOMRect, b: DOMRect) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

export function aim(bubble: HTMLElement, spot: Element) {
  const at = spot.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const [x, y] = [at.left + at.width / 2, at.top + at.height / 2];
  const targets = shown(".board :is([data-live=glow], [data-plays]), .status").map((each) =>
    each.getBoundingClientRect(),
  );
  const across = [x - width / 2, at.left, at.right - width];
  const along = [y - height / 2, at.top, at.bottom - height];
  const choices = [
    ...across.map((left) => ["top", left, at.top - GAP - height] as const),
    ...across.map((left) => ["bottom", left, at.bottom + GAP] as const),
    ...along.map((top) => ["left", at.left - GAP - width, top] as const),
    ...along.map((top) => ["right", at.right + GAP, top] as const),
  ].map(([side, left, top]) => {
    const box = new DOMRect(
      clamp(EDGE, left, innerWidth - EDGE - width),
      clamp(EDGE, top, innerHeight - EDGE - height),
      width,
      height,
    );
    const hidden = targets.filter((target) => overlap(box, target) > 0).length;
    return { side, box, harm: overlap(box, at) + TARGET * hidden };
  });
  const { side, box } = choices.reduce((best, each) => (each.harm < best.harm ? each : best));
  const point = ["top", "bottom"].includes(side)
    ? clamp(CORNER, x - box.left, width - CORNER)
    : clamp(CORNER, y - box.top, height - CORNER);
  bubble.dataset.side = side;
  bubble.style.cssText = `left: ${box.left}px; top: ${box.top}px; --point: ${point}px`;
}
