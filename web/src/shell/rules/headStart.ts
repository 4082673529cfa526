// A head start is a house rule to the server. Here it belongs to one table, and is never kept.

import type { GameInfo, HeadStart } from "../../kit/wire.gen";

export const HEAD_START = "head_start";

/** House rules by path, or a game's content, with no head start. */
export function withoutHeadStart<T>(
  game: Pick<GameInfo, "head_start_points">,
  rules: Record<string, T>,
) {
  if (!game.head_start_points) return rules;
  return Object.fromEntries(
    Object.entries(rules).filter(([path]) => path.split(".")[0] !== HEAD_START),
  );
}

/** It moves up with its seat, and goes if that is the one removed. */
export function afterRemoving(removed: number, given: HeadStart | null) {
  if (!given || given.seat === removed) return null;
  return given.seat > removed ? { ...given, seat: given.seat - 1 } : given;
}
