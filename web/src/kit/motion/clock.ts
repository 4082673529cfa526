// All that is moving or about to sound, so that it follows one speed and can be skipped at once.

let speed = 1;
let endsAt = 0;
const stops = new Set<() => void>();

/** How long motion takes, as a multiple of the normal time. At 0 there is none. */
export const pace = () => (document.hidden ? 0 : speed);

export function setPace(pace: number) {
  speed = pace;
  document.documentElement.style.setProperty("--pace", `${pace}`);
}

export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The milliseconds until the last move has played out. */
export const motionLeft = () => Math.max(0, endsAt - performance.now());

export function lastFor(ms: number) {
  endsAt = performance.now() + ms;
}

export function animate(
  element: Element,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
  done?: () => void,
) {
  const animation = element.animate(frames, timing);
  const stop = () => {
    stops.delete(stop);
    animation.cancel();
    done?.();
  };
  stops.add(stop);
  animation.onfinish = stop;
}

export function later(ms: number, action: () => void) {
  const timer = setTimeout(action, ms);
  stops.add(() => clearTimeout(timer));
}

/** The table is always drawn as it now stands, so to skip is only to stop. */
export function skipMotion() {
  for (const stop of stops) stop();
  stops.clear();
  endsAt = 0;
}
