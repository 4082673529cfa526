import { useEffect, useMemo, useState } from "preact/hooks";
import { dataOf, type Props } from "./types";

type Moment = Pick<Props, "view" | "events">;

const PAUSE_MS = 1100;

const pace = () => Number(getComputedStyle(document.body).getPropertyValue("--pace"));

/**
 * One move can throw the last dice of a turn and the first of the next. So that the last are
 * seen, this gives the table as the turn closed, for a moment, and then null.
 */
export function useClosingTurn({ view, events }: Moment): Moment | null {
  const [seen, setSeen] = useState(events);
  const closing = useMemo(
    () => (pace() > 0 ? beforeTheNextTurn({ view, events }) : null),
    [view, events],
  );
  useEffect(() => {
    if (!closing) return;
    const timer = setTimeout(() => setSeen(events), PAUSE_MS * pace());
    return () => clearTimeout(timer);
  }, [closing, events]);
  return events === seen ? null : closing;
}

function beforeTheNextTurn({ view, events }: Moment): Moment | null {
  const at = events.findLastIndex((event) => event.kind === "turn");
  const earlier = events.slice(0, Math.max(at, 0));
  const final = earlier.findLast((event) => event.kind === "final-dice");
  if (!final) return null;
  const next = events[at];
  const { kept = [], rolled = [] } = dataOf(final);
  const { monster } = dataOf(next);
  return {
    events: earlier,
    view: {
      ...view,
      turn: view.turn - 1,
      active: final.seat ?? view.active,
      asked: "turn-end",
      monsters: view.monsters.map((each, seat) => (seat === next.seat && monster) || each),
      kept,
      rolled,
      rolls_left: 0,
      outcome: null,
    },
  };
}
