// A grid of squares to paint, by mouse, touch or keyboard.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { RAPID } from "../../../kit";
import { t } from "../../../kit/messages";

export interface Square {
  /** What is on it, in words. */
  holds: string;
  /** What it shows beside its colour. */
  mark?: ComponentChildren;
  colour?: string;
  closed?: boolean;
}

interface Props {
  name: string;
  width: number;
  height: number;
  squareAt: (x: number, y: number) => Square;
  /** `first` is false for the squares that a stroke goes on to. */
  onPaint: (x: number, y: number, first: boolean) => void;
  /** Each square is pressed by itself, so a finger that drags can scroll. */
  taps?: boolean;
  /** Drawn over it, at one unit to a square. */
  children?: ComponentChildren;
}

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const upTo = (count: number) => [...Array(count).keys()];
const clamp = (n: number, count: number) => Math.max(0, Math.min(count - 1, n));

export function Grid({ name, width, height, squareAt, onPaint, taps, children }: Props) {
  const grid = useRef<HTMLTableElement>(null);
  const [cursor, setCursor] = useState([0, 0]);
  const [across, down] = [clamp(cursor[0], width), clamp(cursor[1], height)];
  const stroke = useRef<string>(null);

  const paint = (x: number, y: number, first: boolean) => {
    setCursor([x, y]);
    if (!squareAt(x, y).closed) onPaint(x, y, first);
  };
  const press = ({ clientX, clientY }: MouseEvent, first: boolean) => {
    const box = (grid.current as HTMLElement).getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) / box.width) * width);
    const y = Math.floor(((clientY - box.top) / box.height) * height);
    if (x !== clamp(x, width) || y !== clamp(y, height) || stroke.current === `${x},${y}`) return;
    stroke.current = `${x},${y}`;
    paint(x, y, first);
  };
  const steer = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (step) {
      const [x, y] = [clamp(across + step[0], width), clamp(down + step[1], height)];
      grid.current?.rows[y].cells[x].querySelector("button")?.focus();
      if (event.shiftKey && !taps) paint(x, y, false);
      event.preventDefault();
    }
  };
  const lift = () => {
    stroke.current = null;
  };
  const strokes = !taps && {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      grid.current?.setPointerCapture(event.pointerId);
      press(event, true);
    },
    onPointerMove: (event: PointerEvent) => stroke.current && press(event, false),
    onPointerUp: lift,
    onPointerCancel: lift,
  };

  return (
    <div
      class="grid"
      data-taps={taps ? "" : undefined}
      style={{ "--across": width, "--down": height }}
    >
      <table ref={grid} aria-label={name} onKeyDown={steer} {...strokes}>
        <tbody>
          {upTo(height).map((y) => (
            <tr key={y}>
              {upTo(width).map((x) => {
                const { holds, mark, colour, closed } = squareAt(x, y);
                return (
                  <td key={x}>
                    <button
                      type="button"
                      {...RAPID}
                      tabIndex={x === across && y === down ? 0 : -1}
                      aria-label={t("paint-square", { row: y + 1, column: x + 1, holds })}
                      aria-disabled={closed}
                      style={colour && { background: colour }}
                      onFocus={() => setCursor([x, y])}
                      // A pointer has painted already; a key or a screen reader clicks no times.
                      onClick={(event) => (taps || event.detail === 0) && paint(x, y, true)}
                    >
                      {mark}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}
