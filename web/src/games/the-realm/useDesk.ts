import { useRef, useState } from "preact/hooks";
import type { Props } from "./props";

/** What lies on the desk: a site's card, a player's population panel, or the legend. */
export interface Shown {
  site?: number;
  people?: number;
}

export interface Desk extends Shown {
  /** The sites that the viewer may try for now. */
  offered: number[];
  show: (shown: Shown) => void;
}

/** A claim step begins with the card of a linked site, and its end clears the desk. */
export function useDesk({ view, seat, moves }: Props): Desk {
  const claiming = view.step === "claim" && view.active === seat;
  const offered = view.sites.flatMap(({ linked, claim, repelled }, site) =>
    claiming && linked.includes(seat) && !claim && !repelled ? [site] : [],
  );
  const situation = claiming ? `${view.month}/${seat}/${offered}` : "";
  const epoch = useRef({ situation, count: 0 });
  if (epoch.current.situation !== situation)
    epoch.current = { situation, count: epoch.current.count + 1 };
  const { count } = epoch.current;
  const [chosen, choose] = useState<{ count: number; shown: Shown } | null>(null);
  const site = offered.find((site) => moves.some((move) => move.site === site)) ?? offered[0];
  const shown = chosen?.count === count ? chosen.shown : { site };
  return { ...shown, offered, show: (shown) => choose({ count, shown }) };
}
