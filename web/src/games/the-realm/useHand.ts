import { useState } from "preact/hooks";
import { ofKind } from "../../kit";
import type { Option, Props } from "./props";

/** The tile on The Deck, as this player has turned it. */
export interface Hand {
  /** Quarter turns so far. It keeps rising, so that the tile always spins clockwise. */
  turns: number;
  settling: boolean;
  /** The builds with the tile as it lies. */
  fitting: Option[];
  /** The builds that need it turned. */
  others: Option[];
  /** Turns it once, or until it suits one of these builds. */
  turn: (wanted?: Option[]) => void;
  settle: (settling: boolean) => void;
}

export function useHand({ view, catalog, moves }: Props): Hand {
  const fresh = { turn: `${view.month}/${view.active}`, turns: 0, settling: false };
  const [held, hold] = useState(fresh);
  const hand = held.turn === fresh.turn ? held : fresh;
  const settlements = ofKind(moves, "settle");
  const settling = hand.settling && settlements.length > 0;
  const placements = settling ? [] : ofKind(moves, "place");
  const rotations = view.tile ? catalog.tiles[view.tile].rotations : [];
  const suits = (turns: number) => (move: Option) =>
    move.arms === rotations[turns % rotations.length];
  return {
    turns: hand.turns,
    settling,
    fitting: settling ? settlements : placements.filter(suits(hand.turns)),
    others: placements.filter((move) => !suits(hand.turns)(move)),
    turn: (wanted = []) => {
      const more = [1, 2, 3].find((n) => wanted.some(suits(hand.turns + n))) ?? 1;
      hold({ ...hand, turns: hand.turns + more });
    },
    settle: (settling) => hold({ ...hand, settling }),
  };
}
