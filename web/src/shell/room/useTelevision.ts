import { useEffect, useLayoutEffect } from "preact/hooks";
import { useRedraw } from "../../kit";

/** The room is laid out at about this size, and magnified to fill the screen. */
const [WIDTH, HEIGHT] = [1280, 720];

/** Keeps the screen awake, and gives the style that fills it. */
export function useTelevision() {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    // A television's browser often claims to be as narrow as a tablet.
    const viewport = document.querySelector("meta[name=viewport]") as HTMLMetaElement;
    const before = viewport.content;
    const resized = () => redraw();
    viewport.content = `width=${WIDTH}`;
    addEventListener("resize", resized);
    return () => {
      viewport.content = before;
      removeEventListener("resize", resized);
    };
  }, []);
  useEffect(() => {
    // Only a secure page may ask, and the lock is lost whenever the page is hidden.
    const ask = () => navigator.wakeLock?.request().catch(() => null);
    let lock = ask();
    const renew = () => {
      lock = ask();
    };
    document.addEventListener("visibilitychange", renew);
    return () => {
      document.removeEventListener("visibilitychange", renew);
      lock?.then((held) => held?.release());
    };
  }, []);
  const { clientWidth, clientHeight } = document.documentElement;
  const textSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const scale = Math.min(clientWidth / WIDTH, clientHeight / HEIGHT) / textSize;
  return { scale, width: `${clientWidth / scale}px`, height: `${clientHeight / scale}px` };
}
