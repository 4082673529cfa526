// The steps of a suggested turn, numbered on the pieces that they are made with.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Legal } from "../../kit";
import { type Anchor, magnification } from "../../kit/motion/anchors";
import type { PlanStep } from "../../kit/table";

const SMALLEST = 22;
/** How far a number stands above its piece. */
const BADGE = 15;

interface Mark {
  box: { left: number; top: number; width: number; height: number };
  numbers: number[];
}

interface Props {
  plan: PlanStep[];
  places: (move: Legal) => Anchor[];
}

export function Marks({ plan, places }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  const [marks, setMarks] = useState<Mark[]>([]);
  // Pieces fly, maps pan and panes change places, and none of them says so.
  useLayoutEffect(() => {
    let frame = 0;
    const follow = () => {
      const found = layer.current ? locate(layer.current, { plan, places }) : [];
      setMarks((was) => (JSON.stringify(was) === JSON.stringify(found) ? was : found));
      frame = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(frame);
  }, [plan, places]);
  return (
    <div class="marks" aria-hidden="true" ref={layer}>
      {marks.map(({ box, numbers }, i) => (
        <div
          key={i}
          class={box.top < BADGE ? "topmost" : undefined}
          style={Object.entries(box)
            .map(([side, n]) => `${side}: ${n}px`)
            .join(";")}
        >
          {numbers.map((number) => (
            <b key={number} class="step-number">
              {number}
            </b>
          ))}
        </div>
      ))}
    </div>
  );
}

function locate(layer: Element, { plan, places }: Props): Mark[] {
  const board = layer.parentElement as Element;
  const shown = (selector: string) =>
    [...board.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
  const bearing = (name: string) => [
    ...shown(`[data-anchor~="${name}"][data-selected]:not(.tabs > *)`),
    ...shown(`[data-anchor~="${name}"]:not(.tabs > *)`),
    ...shown(`[data-anchor~="${name}"]`),
  ];
  const numbered = new Map<Element, number[]>();
  for (const { move, number } of plan) {
    const pieces: Element[] = [];
    for (const anchor of places(move)) {
      const all =
        [anchor]
          .flat()
          .map(bearing)
          .find((found) => found.length) ?? [];
      pieces.push(...all.filter((each) => !pieces.includes(each)).slice(0, 1));
    }
    const buttons = shown(`button[data-plays="${CSS.escape(move.name)}"]`);
    for (const piece of new Set([...pieces, ...buttons.slice(0, Number(move === plan[0].move))]))
      numbered.set(piece, [...(numbered.get(piece) ?? []), number]);
  }
  const [origin, zoom] = [layer.getBoundingClientRect(), magnification(layer)];
  return [...numbered].flatMap(([piece, numbers]) => {
    const at = piece.getBoundingClientRect();
    const [x, y] = [at.left + at.width / 2, at.top + at.height / 2];
    if (isClipped(piece, x, y)) return [];
    const [width, height] = [at.width, at.height].map((n) => Math.max(SMALLEST, n / zoom));
    const [left, top] = [
      (x - origin.left) / zoom - width / 2,
      (y - origin.top) / zoom - height / 2,
    ];
    return { box: { left, top, width, height }, numbers };
  });
}

function isClipped({ parentElement: frame }: Element, x: number, y: number): boolean {
  if (!frame || frame === document.body) return false;
  const { left, top, right, bottom } = frame.getBoundingClientRect();
  const outside = x < left || x > right || y < top || y > bottom;
  return (outside && getComputedStyle(frame).overflow !== "visible") || isClipped(frame, x, y);
}
