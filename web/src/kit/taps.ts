// One tap, one effect. The second half of a double tap would land on whatever the first half put
// under the finger, so it is stopped here, before any control on any page hears of it.
import { confirms } from "./tips";

/** From the end of one press to the start of the next. Sooner than this, nobody has looked. */
const DOUBLE_MS = 400;
/** How far the pointer drifts between the halves of a double tap, in pixels. */
const DRIFT = { mouse: 12, finger: 32 };
const CONTROL = "a, button, input, label, select, summary, textarea, [data-live]";
const TEXT = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

/** Props for a control that is meant to be pressed in quick runs, and that commits nothing. */
export const RAPID = { "data-rapid": "" };

interface Press {
  time: number;
  control: Element | null;
  rapid: boolean;
}

function pressOf(event: Event): Press {
  const control = event.target instanceof Element ? event.target.closest(CONTROL) : null;
  return { time: event.timeStamp, control, rapid: !!control?.matches(`[data-rapid], ${TEXT}`) };
}

const hasty = (first: Press, second: Press) =>
  second.time - first.time < DOUBLE_MS && !(first.rapid && second.rapid);

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const intercept = <Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
) => addEventListener(type, listener, true);

function guardPointer() {
  type Tap = Press & { x: number; y: number };
  let last: Tap | undefined;
  let down: (Tap & { double: boolean }) | undefined;
  intercept("pointerdown", (event) => {
    const tap = { ...pressOf(event), x: event.clientX, y: event.clientY };
    const drift = event.pointerType === "mouse" ? DRIFT.mouse : DRIFT.finger;
    const repeats = (first: Tap) =>
      (tap.control !== null && tap.control === first.control) ||
      Math.hypot(tap.x - first.x, tap.y - first.y) <= drift;
    const double = !!last && hasty(last, tap) && repeats(last) && !confirms(event.target);
    down = { ...tap, double };
  });
  // A list opens, and a field takes the focus, before the click.
  intercept("mousedown", (event) => down?.double && down.control && swallow(event));
  intercept("click", (event) => {
    if (down?.double) swallow(event);
    else if (down) last = { ...down, time: event.timeStamp };
    down = undefined;
  });
  for (const type of ["pointercancel", "keydown"] as const)
    intercept(type, () => {
      down = undefined;
    });
}

/** The focus moves on by itself, so a key is doubled unless another key came in between. */
function guardKeys() {
  let last: Press | undefined;
  let double = false;
  intercept("keydown", (event) => {
    const press = pressOf(event);
    const typed = event.isComposing || (event.key === " " && press.control?.matches(TEXT));
    const scrolls = event.key === " " && !press.control;
    if (typed || scrolls || (event.key !== "Enter" && event.key !== " ")) {
      last = undefined;
      double = false;
    } else if (event.repeat) {
      swallow(event);
    } else {
      // Enter in a field sends its form.
      if (press.control?.matches(TEXT)) press.rapid = false;
      double = !!last && hasty(last, press);
      if (double) swallow(event);
      else last = press;
    }
  });
  // The space bar presses a button as it comes up.
  intercept("keyup", (event) => {
    if (double) swallow(event);
    else if (last && event.key === " ") last.time = event.timeStamp;
  });
  intercept("pointerdown", () => {
    last = undefined;
  });
}

export function guardAgainstDoubleTaps() {
  guardPointer();
  guardKeys();
}
