import type { RefObject } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { centre, EXTENT, RIM, UNIT } from "./geometry";

const LARGEST_CELL = 96;
const FINGER = 44;
const DRAG = 5;

export interface Camera {
  /** Zooms, keeping a point of the screen still: by default the middle of the window. */
  zoom: (factor: number, x?: number, y?: number) => void;
  /** Zooms until a cell suits a finger. */
  closeIn: () => void;
  /** Between the whole map and a close look at this cell. */
  toggle: (cell: number) => void;
  /** Pans to a cell, unless it is well in sight. */
  reveal: (cell: number, smoothly?: boolean) => void;
}

/**
 * Zoom sets the size of the map, and panning is the window's own scrolling. So a finger gets the
 * system's momentum, and keyboard focus brings a cell into sight by itself.
 */
export function useCamera(ref: RefObject<HTMLElement | null>): Camera {
  const camera = useMemo(() => makeCamera(() => ref.current as HTMLElement), [ref]);
  useEffect(() => listen(ref.current as HTMLElement, camera), [ref, camera]);
  return camera;
}

function makeCamera(frame: () => HTMLElement): Camera {
  let scale = 1;
  const map = () => (frame().firstElementChild as Element).getBoundingClientRect();
  const cellSize = () => (map().width * UNIT) / EXTENT;
  const middle = () => {
    const { left, top, width, height } = frame().getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  const zoom: Camera["zoom"] = (factor, x = middle()[0], y = middle()[1]) => {
    const before = map();
    scale = Math.max(1, scale * Math.min(factor, LARGEST_CELL / cellSize()));
    frame().style.setProperty("--zoom", `${scale}`);
    const after = map();
    frame().toggleAttribute("data-close", cellSize() >= UNIT);
    const grown = after.width / before.width;
    frame().scrollBy(
      after.left + (x - before.left) * grown - x,
      after.top + (y - before.top) * grown - y,
    );
  };
  const reveal: Camera["reveal"] = (cell, smoothly = false) => {
    const box = map();
    const [x, y] = centre(cell).map((n) => ((n + RIM) / EXTENT) * box.width);
    const [left, top] = [box.left + x - middle()[0], box.top + y - middle()[1]];
    const slack = (room: number) => room / 2 - 2.5 * cellSize();
    if (Math.abs(left) < slack(frame().clientWidth) && Math.abs(top) < slack(frame().clientHeight))
      return;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    frame().scrollBy({ left, top, behavior: smoothly && !calm ? "smooth" : "instant" });
  };
  const closeIn = () => zoom(Math.max(1, FINGER / cellSize()));
  const toggle = (cell: number) => {
    zoom(scale > 1 ? 0 : Math.max(1.6, FINGER / cellSize()));
    reveal(cell);
  };
  return { zoom, closeIn, toggle, reveal };
}

/** The wheel and a pinch zoom, and a mouse drags. Gives the function that stops listening. */
function listen(frame: HTMLElement, camera: Camera) {
  const stop = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    handle: (event: HTMLElementEventMap[K]) => void,
  ) => frame.addEventListener(type, handle, { signal: stop.signal, passive: false, capture: true });

  on("wheel", (event) => {
    event.preventDefault();
    const rate = event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.002;
    camera.zoom(Math.exp(-event.deltaY * rate), event.clientX, event.clientY);
  });

  let pinch: { x: number; y: number; span: number } | null = null;
  const fingers = ({ touches }: TouchEvent) => {
    if (touches.length !== 2) return null;
    const [a, b] = touches;
    const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, span };
  };
  on("touchstart", (event) => {
    pinch = fingers(event);
  });
  on("touchmove", (event) => {
    const now = fingers(event);
    if (now && pinch) {
      if (event.cancelable) event.preventDefault();
      camera.zoom(now.span / pinch.span, pinch.x, pinch.y);
      frame.scrollBy(pinch.x - now.x, pinch.y - now.y);
    }
    pinch = now;
  });

  let grip: { x: number; y: number; dragged: boolean } | null = null;
  on("pointerdown", ({ pointerType, clientX: x, clientY: y }) => {
    grip = pointerType === "mouse" ? { x, y, dragged: false } : null;
  });
  on("pointermove", ({ buttons, clientX: x, clientY: y }) => {
    if (!grip || buttons !== 1) return;
    const room = frame.scrollHeight > frame.clientHeight + 1;
    if (!grip.dragged && (!room || Math.hypot(x - grip.x, y - grip.y) < DRAG)) return;
    frame.scrollBy(grip.x - x, grip.y - y);
    grip = { x, y, dragged: true };
  });
  on("click", (event) => {
    if (grip?.dragged) event.stopPropagation();
    grip = null;
  });
  return () => stop.abort();
}
