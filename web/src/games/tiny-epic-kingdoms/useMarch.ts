import { type Target, useChoice } from "../../kit";
import { explained, type Props } from "./props";
import { t } from "./words";

export interface March {
  /** The region of the meeple that has been picked up. */
  origin: number | null;
  /** It can be put down again, for another. */
  optional: boolean;
  /** What clicking a region does. */
  at: (region: number) => Target & { war?: boolean };
}

/** Moving by picking a meeple, then a region. With one meeple to move, it is picked already. */
export function useMarch({ moves, view }: Props): March {
  const [picked, pick] = useChoice<number | null>(null);
  const routes = moves.filter((move) => move.origin !== undefined && move.target !== undefined);
  const origins = new Set(routes.map((move) => move.origin));
  const origin = origins.size === 1 ? (routes[0].origin ?? null) : picked;

  const at: March["at"] = (region) => {
    const arrival = moves.find((m) => m.target === region && (m.origin ?? origin) === origin);
    if (arrival) {
      // A tap on another meeple that could move may be meant to pick it up instead.
      const confirm = arrival.war || origins.has(region);
      return { plays: arrival, tip: explained(arrival), confirm, war: arrival.war };
    }
    if (region === origin) {
      const toward = routes.filter((move) => move.origin !== origin);
      return toward.length ? { pick: () => pick(null), toward, selected: true, quiet: true } : {};
    }
    const toward = routes.filter((move) => move.origin === region);
    if (toward.length) return { pick: () => pick(region), toward, quiet: origin !== null };
    const stand = moves.find((move) => move.kind === "stand" && move.origin === region);
    if (stand) return { plays: stand, tip: stand.label, confirm: true };
    if (moves.length === 0) return {};
    const { origins: stuck, targets: closed } = view.obstacles;
    if (origin === null) return { why: stuck[region] ?? closed[region] };
    return { why: closed[region] ?? t("map-out-of-reach") };
  };
  return { origin, optional: origin !== null && origins.size > 1, at };
}
