import { type ComponentChild, h, render } from "preact";
import { Looks } from "../looks";
import { type Sound, sound } from "../sound";
import type { Look } from "../wire.gen";
import { type Anchor, find, magnification, middle, type Places } from "./anchors";
import { animate, lastFor, later, pace, prefersStill } from "./clock";
import { type GestureName, gesture } from "./gestures";

/** All times are milliseconds at the normal speed. */
export const FLIGHT = 520;
const STAGGER = 70;
const LABEL = 1300;
/** A longer move is played faster. At the slowest speed this is within what a clock allows. */
const LONGEST = 2800;
const MOST_PIECES = 8;
/** The middle of what flies or is said stays this far inside the top and the bottom. */
const MARGIN = 24;
const EASING = "cubic-bezier(.35, 0, .25, 1)";

type Timing = { delay: number; duration: number };

const landings = new Map<Element, number>();

const land = (element: Element, ms: number) =>
  landings.has(element) || landings.set(element, performance.now() + ms);

/** How long until the first thing that is flying to this element, or to one around it, lands. */
export function landingAt(element: Element) {
  const times = [...landings].filter(([at]) => at.contains(element)).map(([, time]) => time);
  return times.length ? Math.max(0, Math.min(...times) - performance.now()) : 0;
}

/**
 * Plays out one move. The table is already drawn as the move left it, and takes input throughout.
 * Each call starts at the same moment as the last, until `wait` moves the moment on. What names
 * an anchor that is not on screen is left out.
 */
export class Stage {
  private now = 0;
  private end = 0;
  private readonly steps: ((rate: number) => void)[] = [];
  private readonly still = prefersStill();
  private readonly heard = new Map<Sound, number>();
  private readonly frame: DOMRect;
  private readonly zoom: number;

  constructor(
    private readonly layer: Element,
    private readonly before: Places,
    private readonly after: Places,
    /** What flies is drawn outside the table, so it is told of these afresh. */
    private readonly looks: Record<string, Look> = {},
  ) {
    this.frame = layer.getBoundingClientRect();
    this.zoom = magnification(layer);
  }

  wait(ms = FLIGHT) {
    this.now += ms;
    return this;
  }

  shows(anchor: Anchor) {
    return find(anchor, this.after).length > 0;
  }

  sound(notes: Sound) {
    if (this.heard.get(notes) !== this.now)
      this.add(0, 0, ({ delay }) => later(delay, () => sound(notes)));
    this.heard.set(notes, this.now);
    return this;
  }

  /** Pictures fly, one behind another, from where an anchor was to where another is. */
  fly(pictures: ComponentChild | ComponentChild[], from: Anchor, to: Anchor) {
    const [start] = find(from, this.before, this.after);
    const [goal] = find(to, this.after, this.before);
    if (!start || !goal) return this;
    const [[x, y], [toX, toY]] = [this.point(start.box), this.point(goal.box)];
    const lift = Math.min(50, Math.hypot(toX - x, toY - y) / 5);
    const pieces = [pictures].flat().slice(0, this.still ? 1 : MOST_PIECES);
    pieces.forEach((picture, i) => {
      const aside = 16 * (i - (pieces.length - 1) / 2);
      const frames = this.still
        ? [0, 1, 1, 0].map((opacity) => ({ ...at(toX, toY), opacity }))
        : [
            { ...at(x, y, 0.5), opacity: 0 },
            { ...at(x + aside, this.within(y - 8), 1.1), opacity: 1, offset: 0.12 },
            { ...at((x + toX) / 2 + aside, this.within((y + toY) / 2 - lift), 1.2), offset: 0.5 },
            { ...at(toX, toY, 0.85), opacity: 1, offset: 0.95 },
            { ...at(toX, toY, 0.6), opacity: 0 },
          ];
      this.add(i * STAGGER, FLIGHT, (timing) => {
        this.ghost(picture, "piece", frames, { ...timing, easing: "ease-in-out" });
        land(goal.element, timing.delay + 0.9 * timing.duration);
      });
    });
    return this;
  }

  /** The counts in an anchor that nothing flies to wait until now to tick. */
  tick(what: Anchor) {
    for (const { element } of find(what, this.after))
      this.add(0, 0, ({ delay }) => land(element, delay));
    return this;
  }

  /** The thing itself comes to its place: from another anchor, or else from where it last stood. */
  arrive(what: Anchor, from?: Anchor) {
    const [start] = find(from ?? what, this.before, this.after);
    if (!start || this.still) return this;
    for (const { element, box } of find(what, this.after)) {
      const zoom = magnification(element.parentElement);
      const [[x, y], [toX, toY]] = [middle(start.box), middle(box)];
      const origin = {
        offset: 0,
        translate: `${(x - toX) / zoom}px ${(y - toY) / zoom}px`,
        ...(from ? { opacity: 0 } : { scale: start.box.width / box.width }),
      };
      const frames = from ? [origin, { opacity: 1, offset: 0.1 }] : [origin];
      this.add(0, FLIGHT, (timing) =>
        animate(element, frames, { ...timing, easing: EASING, fill: "backwards" }),
      );
    }
    return this;
  }

  /** All that bear the name make a gesture on the spot, one just after another. */
  play(what: Anchor, name: GestureName) {
    const { ms, frames, enters } = gesture(name);
    const fill = enters ? "backwards" : "none";
    if (this.still) return this;
    find(what, this.after).forEach(({ element }, i) => {
      this.add((i * STAGGER) / 2, ms, (timing) =>
        animate(element, frames, { ...timing, easing: "ease-out", fill }),
      );
    });
    return this;
  }

  /** Words or a picture, held up over an anchor for long enough to read. */
  say(label: ComponentChild, over: Anchor, { ms = LABEL, bare = false } = {}) {
    const [place] = find(over, this.after, this.before);
    if (!place) return this;
    const [x, y] = this.point(place.box);
    const room = this.frame.width / this.zoom;
    // It is kept on screen whatever its width, which is not known yet.
    const left = `clamp(4px, ${x}px - 50%, ${room - 4}px - 100%)`;
    const pose = (rise: number, opacity: number, offset: number) => ({
      transform: `translate(${left}, calc(${this.within(y - (this.still ? 0 : rise))}px - 50%))`,
      opacity,
      offset,
    });
    const frames = [pose(-10, 0, 0), pose(0, 1, 0.1), pose(4, 1, 0.85), pose(14, 0, 1)];
    this.add(0, ms, (timing) => this.ghost(label, bare ? "piece" : "label", frames, timing));
    return this;
  }

  /** Starts all that was asked for. */
  run() {
    const rate = pace() * Math.min(1, LONGEST / this.end);
    landings.clear();
    for (const step of this.steps) step(rate);
    if (this.end) lastFor(this.end * rate);
  }

  private add(after: number, ms: number, start: (timing: Timing) => void) {
    const begins = this.now + after;
    this.end = Math.max(this.end, begins + ms);
    this.steps.push((rate) => start({ delay: begins * rate, duration: ms * rate }));
  }

  private point(box: DOMRect) {
    const [x, y] = middle(box);
    return [(x - this.frame.left) / this.zoom, (y - this.frame.top) / this.zoom];
  }

  private within(y: number) {
    return Math.max(MARGIN, Math.min(y, this.frame.height / this.zoom - MARGIN));
  }

  private ghost(picture: ComponentChild, kind: string, frames: Keyframe[], timing: EffectTiming) {
    const ghost = Object.assign(document.createElement("div"), { className: `ghost ${kind}` });
    render(h(Looks.Provider, { value: this.looks }, picture), ghost);
    this.layer.append(ghost);
    animate(ghost, frames, timing, () => {
      render(null, ghost);
      ghost.remove();
    });
  }
}

const at = (x: number, y: number, scale = 1) => ({
  transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`,
});
