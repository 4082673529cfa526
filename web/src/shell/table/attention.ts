// Whether somebody is looking at this page. A hidden tab is not, nor a screen left alone.
const UNTOUCHED_MS = 120_000;
const SIGNS = ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"];

/** Calls back with each change, until the function that it gives is called. */
export function watchAttention(changed: (looking: boolean) => void) {
  let looking = !document.hidden;
  let timer = 0;
  const set = (now: boolean) => {
    if (now !== looking) changed(now);
    looking = now;
  };
  const stir = () => {
    clearTimeout(timer);
    timer = setTimeout(() => set(false), UNTOUCHED_MS);
    set(!document.hidden);
  };
  stir();
  for (const sign of SIGNS) document.addEventListener(sign, stir, { capture: true, passive: true });
  return () => {
    clearTimeout(timer);
    for (const sign of SIGNS) document.removeEventListener(sign, stir, { capture: true });
  };
}
