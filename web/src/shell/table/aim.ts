// Where a tip of the guided game goes: beside what it talks about, and off what can be played.

const GAP = 11;
const EDGE = 4;
const CORNER = 18;
const SMALLEST = 12;
/** Beside a large subject, a tip narrows down to this. */
const NARROWEST = 170;

const shown = (selector: string) =>
  [...document.querySelectorAll(selector)].filter((each) => {
    const { width, height } = each.getBoundingClientRect();
    return Math.min(width, height) >= SMALLEST;
  });

/** The first on screen with that name, or else the tab that holds it. */
export const findSpot = (name = "status"): Element | undefined =>
  shown(`[data-spot~="${name}"]:not(.tabs > *)`)[0] ?? shown(`[data-spot~="${name}"]`)[0];

const clamp = (low: number, value: number, high: number) => Math.max(low, Math.min(value, high));

const overlap = (a: DOMRect, b: DOMRect) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** The bubble's size when it has so much room across. */
function sizeIn(bubble: HTMLElement, room: number) {
  bubble.style.maxWidth = `${Math.max(NARROWEST, room)}px`;
  return { width: bubble.offsetWidth, height: bubble.offsetHeight };
}

export function aim(bubble: HTMLElement, spot: Element) {
  const at = spot.getBoundingClientRect();
  const [x, y] = [at.left + at.width / 2, at.top + at.height / 2];
  const targets = shown(".board :is([data-live=glow], [data-plays]), .status").map((each) =>
    each.getBoundingClientRect(),
  );
  const rooms = {
    top: innerWidth,
    bottom: innerWidth,
    left: at.left - GAP - EDGE,
    right: innerWidth - at.right - GAP - EDGE,
  };
  const choices = Object.entries(rooms).flatMap(([side, room]) => {
    const { width, height } = sizeIn(bubble, room);
    const upright = side === "top" || side === "bottom";
    const lefts = upright
      ? [x - width / 2, at.left, at.right - width]
      : [side === "left" ? at.left - GAP - width : at.right + GAP];
    const tops = upright
      ? [side === "top" ? at.top - GAP - height : at.bottom + GAP]
      : [y - height / 2, at.top, at.bottom - height];
    return lefts
      .flatMap((left) => tops.map((top) => [left, top]))
      .map(([left, top]) => {
        const box = new DOMRect(
          clamp(EDGE, left, innerWidth - EDGE - width),
          clamp(EDGE, top, innerHeight - EDGE - height),
          width,
          height,
        );
        const hidden = targets.filter((target) => overlap(box, target) > 0).length;
        return { side, upright, room, box, covered: overlap(box, at), hidden };
      });
  });
  const [{ side, upright, room, box }] = choices.sort(
    (a, b) => a.covered - b.covered || a.hidden - b.hidden,
  );
  const point = upright
    ? clamp(CORNER, x - box.left, box.width - CORNER)
    : clamp(CORNER, y - box.top, box.height - CORNER);
  bubble.dataset.side = side;
  bubble.style.cssText = `left: ${box.left}px; top: ${box.top}px; --point: ${point}px`;
  sizeIn(bubble, room);
}
