import { useRef } from "preact/hooks";
import { ofKind, useRedraw } from "../../kit";
import { happened, type Props } from "./props";

/**
 * The latest battle. The game runs straight on into spring, so the full report gives way as soon
 * as the court is needed, and a player's own result stays `recent` until they have placed.
 */
export function useReport({ view, events, seat, moves }: Props) {
  const state = useRef({ events, open: false, recent: false }).current;
  const redraw = useRedraw();
  if (state.events !== events) {
    const placed = happened(events, ["place", "pass"]);
    if (placed.length > 0 || view.phase === "recruit") state.open = false;
    if (placed.some((event) => event.seat === seat)) state.recent = false;
    if (happened(events, "battle").length > 0) state.open = state.recent = true;
    if (ofKind(moves, "place").length > 0) state.open = false;
    state.events = events;
  }
  const open = view.battle !== null && (state.open || view.phase === "winter");
  return {
    open,
    recent: state.recent && !open,
    show: (wanted: boolean) => {
      state.open = wanted;
      redraw();
    },
  };
}
