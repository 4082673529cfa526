import { useState } from "preact/hooks";
import { ofKind, usePast } from "../../kit";
import { happened, type Props } from "./props";

/**
 * The latest battle. The game runs straight on into spring, so the full report gives way as soon
 * as the court is needed, and a player's own result stays `recent` until they have placed.
 */
export function useReport({ view, events, seat, moves }: Props) {
  const { history } = usePast(events);
  const fought = history.findLastIndex((event) => event.kind === "battle");
  const placed = happened(history.slice(fought + 1), ["place", "pass"]);
  const placing = ofKind(moves, "place").length > 0;
  // Opening or closing it holds until the court is next used.
  const moment = `${view.year}/${view.phase === "recruit"}/${placed.length}/${placing}`;
  const [asked, ask] = useState<{ moment: string; open: boolean } | null>(null);
  const fresh = fought >= 0 && placed.length === 0 && !placing;
  const wanted = asked?.moment === moment ? asked.open : fresh;
  const open = view.battle !== null && (wanted || view.phase === "winter");
  return {
    open,
    recent: fought >= 0 && !open && !placed.some((event) => event.seat === seat),
    show: (open: boolean) => ask({ moment, open }),
  };
}
