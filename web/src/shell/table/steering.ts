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

const STEP = '[data-toward]:not([data-toward=""])';

const RESTING = '.board [tabindex="-1"]';

/** The first move or step that glows, or else the first of all. */
const first = (board: Element) =>
  targets(board, '[data-live="glow"]')[0] ??
  targets(board, `[data-plays], ${STEP}`)[0] ??
  targets(board)[0];

/**
 * Brings the focus back when nobody has pointed it anywhere, so Enter must be safe there: on a step
 * towards a move, or a harmless move. Failing those it waits just before the first move, for Tab.
 */
export function restFocus(board: Element) {
  const [glowing] = targets(board, '[data-live="glow"]');
  const safe = targets(board, `[data-harmless], ${STEP}`).filter(
    (each) => !glowing || each.dataset.live === "glow",
  );
  const group = first(board)?.parentElement?.closest<HTMLElement>(":not(svg, svg *, [data-live])");
  if (safe.length) return safe[0].focus();
  if (!group) return;
  group.tabIndex = -1;
  group.addEventListener("blur", () => group.removeAttribute("tabindex"), { once: true });
  group.focus({ preventScroll: true });
}

/** Whether the focus is on nothing that can be used. */
export const focusIsLost = () => Boolean(document.activeElement?.matches(`body, ${RESTING}`));

/** An arrow key moves the focus to the nearest target in its direction. */
export function followArrow(board: Element, event: KeyboardEvent) {
  const direction = DIRECTIONS[event.key];
  const from = document.activeElement;
  if (!direction || !from || typing() || event.defaultPrevented) return;
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog")) return;
  if (from.matches(RESTING)) {
    event.preventDefault();
    return first(board)?.focus();
  }
  if (!board.contains(from)) {
    const scrolls = document.documentElement.scrollHeight > innerHeight || from.matches(".log");
    if (!scrolls || !direction[1]) first(board)?.focus();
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
