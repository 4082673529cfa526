import { useLayoutEffect, useRef } from "preact/hooks";
import { animate, pace, prefersStill } from "./motion/clock";
import { landingAt } from "./motion/stage";
import { figure, signed } from "./words";

const TICK_MS = 240;
const CHANGE_MS = 1100;

/** A number that ticks over as what was flying to it lands, and shows by how much: +2, −1. */
export function Count({ value }: { value: number }) {
  const own = useRef<HTMLSpanElement>(null);
  const last = useRef(value);
  useLayoutEffect(() => {
    const [element, was] = [own.current, last.current];
    last.current = value;
    // The table's cues are given after this.
    if (element && was !== value && pace()) queueMicrotask(() => tick(element, was, value));
  }, [value]);
  return (
    <span class="count" ref={own}>
      <span>{figure(value)}</span>
    </span>
  );
}

function tick(count: HTMLElement, was: number, value: number) {
  const delay = landingAt(count);
  const way = prefersStill() ? 0 : Math.sign(value - was);
  const passing = (className: string, text: string, frames: Keyframe[], ms: number) => {
    const element = Object.assign(document.createElement("i"), { className, ariaHidden: "true" });
    element.dataset.text = text;
    count.append(element);
    const timing = { delay, duration: ms * pace(), fill: "backwards" as const };
    animate(element, frames, timing, () => element.remove());
  };
  passing("count-was", figure(was), [{ opacity: 0, translate: `0 ${-60 * way}%` }], TICK_MS);
  passing(
    `count-change ${value > was ? "up" : "down"}`,
    signed(value - was),
    [
      { opacity: 0 },
      { opacity: 1, offset: 0.1 },
      { opacity: 1, offset: 0.7 },
      { opacity: 0, translate: `0 ${-14 * Math.abs(way)}px` },
    ],
    CHANGE_MS,
  );
  animate(count.children[0], [{ opacity: 0, translate: `0 ${60 * way}%`, offset: 0 }], {
    delay,
    duration: TICK_MS * pace(),
    fill: "backwards",
  });
}
