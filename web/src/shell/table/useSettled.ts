import { useEffect, useState } from "preact/hooks";
import { motionLeft, pace } from "../../kit";

const LAST_MOVE_MS = 2000;

/** Whether the game is over and its last move has played out, so that the result may cover it. */
export function useSettled(over: boolean) {
  const [settled, settle] = useState(over);
  useEffect(() => {
    if (!over) return settle(false);
    const timer = setTimeout(() => settle(true), Math.max(LAST_MOVE_MS * pace(), motionLeft()));
    return () => clearTimeout(timer);
  }, [over]);
  return over && settled;
}
