// Getting to the things that can be played by the arrow keys.

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A step aside counts this many times a step ahead. */
const ASIDE = 3;

const targets = (board: Element, selector = "[data-live]") =>
  [...board.querySelectorAll<HTMLElement>(selector)].filter((each) => each.getClientRects().length);

function centre(element: Element): [x: number, y: number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

export const typing = () => Boolean(document.activeElement?.matches("input, select, textarea"));

/** Focuses the first thing that glows, or else the first that can be used. */
export function focusFirst(board: Element) {
  (targets(board, '[data-live="glow"]')[0] ?? targets(board)[0])?.focus();
}

/** An arrow key moves the focus to the nearest target in its direction. */
export function followArrow(board: Element, event: KeyboardEvent) {
  const direction = DIRECTIONS[event.key];
  const from = document.activeElement;
  if (!direction || !from || typing() || event.defaultPrevented) return;
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog")) return;
  if (!board.contains(from)) {
    const scrolls = document.documentElement.scrollHeight > innerHeight || from.matches(".log");
    if (!scrolls || !direction[1]) focusFirst(board);
    return;
  }
  const [x, y] = centre(from);
  const [right, down] = direction;
  const ways = targets(board).flatMap((target) => {
    const [toX, toY] = centre(target);
    const ahead = (toX - x) * right + (toY - y) * down;
    const aside = Math.abs((toX - x) * down + (toY - y) * right);
    // A selected piece is often drawn a little out of line with its neighbours.
    return ahead > 8 ? [{ target, distance: ahead + ASIDE * aside }] : [];
  });
  if (!ways.length) return;
  event.preventDefault();
  ways.sort((a, b) => a.distance - b.distance)[0].target.focus();
}
