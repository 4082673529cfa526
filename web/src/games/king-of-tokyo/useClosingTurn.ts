import { useEffect, useMemo, useState } from "preact/hooks";
import { happened, type Props } from "./types";

type Moment = Pick<Props, "view" | "events">;

const PAUSE_MS = 1100;

const pace = () => Number(getComputedStyle(document.body).getPropertyValue("--pace"));

/**
 * One move can throw the last dice of a turn and the first of the next. So that the last are
 * seen, this gives the table as the turn closed, for a moment, and then null.
 */
export function useClosingTurn({ events }: Moment): Moment | null {
  const [seen, setSeen] = useState(events);
  const closing = useMemo(() => (pace() > 0 ? lastTurnsEnd(events) : null), [events]);
  useEffect(() => {
    if (!closing) return;
    const timer = setTimeout(() => setSeen(events), PAUSE_MS * pace());
    return () => clearTimeout(timer);
  }, [closing, events]);
  return events === seen ? null : closing;
}

function lastTurnsEnd(events: Moment["events"]): Moment | null {
  const until = events.slice(0, events.findLastIndex((event) => event.kind === "turn-end") + 1);
  const end = happened(until, "turn-end", "table").at(-1);
  return end && happened(until, "final-dice").length > 0
    ? { view: end.table, events: until }
    : null;
}
