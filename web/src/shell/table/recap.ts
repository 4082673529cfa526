// "Since your last move": what this browser has not shown yet is played before the present.
import type { Missed, PictureFrame, TableEvent } from "../../kit/wire.gen";
import { api } from "../api";
import { PACES, preferences } from "../device";

/** With less on the clock than this, the time is better spent on the decision. */
const LEISURE_SECONDS = 600;

/** The frames that lead up to `now`, for a browser that last showed version `seen`. */
export function recap(now: PictureFrame, seen?: number): Promise<PictureFrame[]> | null {
  const { id, seat, seats, yours, status, version, stopped } = now;
  const pressed = !stopped && (seats[seat ?? 0].seconds_left ?? Infinity) < LEISURE_SECONDS;
  const stale = status === "playing" ? version > (seen ?? 0) : version > (seen ?? Infinity);
  // Several seats on one device have secrets from each other.
  if (yours.length !== 1 || status === "waiting" || !stale || pressed) return null;
  if (!PACES[preferences().speed]) return null;
  return api<Missed>(`/tables/${id}/missed`).then(
    ({ moves }) => {
      const past = moves.filter((move) => move.version <= version);
      const from = past.findLastIndex((move) => move.version <= (seen ?? 0));
      const [start, ...missed] = past.slice(Math.max(0, from));
      if (!missed.length) return [];
      const unasked = { prompt: null, decision: null, moves: [], result: null, log: undefined };
      const then = { ...now, ...unasked, status: "playing" as const };
      const told = missed.flatMap((move) => move.events).length;
      return [
        { ...then, ...start, events: [], recent: 0, log: without(now.log ?? [], told) },
        ...missed.map((move) => ({ ...then, ...move })),
      ];
    },
    () => [], // the log still tells
  );
}

/** The log as it was before the game's last `count` events. */
function without(log: TableEvent[], count: number) {
  const games = log.flatMap((event, at) => (event.kind.startsWith("table-") ? [] : at));
  return count ? log.slice(0, games.at(-count) ?? 0) : log;
}
