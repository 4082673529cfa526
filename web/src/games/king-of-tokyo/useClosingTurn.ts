import { useEffect, useMemo, useState } from "preact/hooks";
import { motionLeft, pace } from "../../kit";
import { happened, type Props } from "./types";
import type { MonsterView } from "./types.gen";

type Moment = Pick<Props, "view" | "events">;

const PAUSE_MS = 600;

/**
 * One move can throw the last dice of a turn and the first of the next. So that the last are
 * seen, this first gives the table as the turn closed, until that has played out or is touched.
 */
export function useClosingTurn({ view, events }: Moment): [Moment, closing: boolean] {
  const [seen, setSeen] = useState(events);
  const parts = useMemo(
    () => (pace() > 0 && events !== seen ? split({ view, events }) : null),
    [events],
  );
  const closing = parts !== null && events !== seen;
  useEffect(() => {
    if (!closing) return;
    const moveOn = () => setSeen(events);
    const timer = setTimeout(moveOn, Math.max(PAUSE_MS * pace(), motionLeft()));
    const listening = new AbortController();
    for (const press of ["click", "keydown"])
      addEventListener(press, moveOn, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [closing, events]);
  return [closing ? parts.closed : { view, events: parts?.rest ?? events }, closing];
}

function split({ view, events }: Moment) {
  const until = events.slice(0, events.findLastIndex((event) => event.kind === "turn-end") + 1);
  const end = happened(until, "turn-end", "table").at(-1);
  if (!end || happened(until, "final-dice").length === 0) return null;
  const monsters = end.table.monsters.map<MonsterView>((each, seat) => ({
    ...each,
    name: view.monsters[seat].name,
  }));
  const extras = end.table.extras && { ...end.table.extras, hand: view.extras?.hand ?? [] };
  return {
    closed: { view: { ...end.table, monsters, extras }, events: until },
    rest: events.slice(until.length),
  };
}
