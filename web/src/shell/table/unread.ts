import { useEffect } from "preact/hooks";
import type { TableEvent } from "../../kit";
import { knownTable, remember } from "../device";
import { said } from "./said";
import type { Session } from "./useSession";

/** The others' messages after the first `read`, and after the last that was sent from here. */
export function unread(log: TableEvent[], yours: number[], read: number) {
  const lines = said(log);
  const answered = lines.findLastIndex(({ seat }) => seat !== null && yours.includes(seat));
  return Math.max(0, lines.length - Math.max(read, answered + 1));
}

/** How many chat messages this browser has not shown. Those of a `showing` log count as read. */
export function useUnread({ picture: { id, yours }, log, current }: Session, showing: boolean) {
  const [all, read] = [said(log).length, knownTable(id).chat ?? 0];
  useEffect(() => {
    const note = () => {
      const seen = showing && !document.hidden;
      if (current && all !== read && (seen || all < read)) remember(id, { chat: all });
    };
    note();
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, [all, showing, current]);
  return showing ? 0 : unread(log, yours, read);
}
