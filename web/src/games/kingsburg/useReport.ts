import { useLayoutEffect, useState } from "preact/hooks";
import { useTable } from "../../kit";
import { happened, type Props } from "./props";

/**
 * Whether the latest battle is on show. The game runs straight on into spring, so a player
 * keeps it until they close it; for spectators and in replays it goes with the next move.
 */
export function useReport({ view, events, seat }: Props): [boolean, (open: boolean) => void] {
  const playing = useTable().connected !== null && seat !== null;
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    const movedOn = happened(events, ["place", "pass"]).some((event) => event.seat === seat);
    if (happened(events, "battle").length > 0) setOpen(true);
    else if (!playing || movedOn || view.phase === "recruit") setOpen(false);
  }, [events]);
  return [view.battle !== null && (open || view.phase === "winter"), setOpen];
}
