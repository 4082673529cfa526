import { useState } from "preact/hooks";
import type { Hint, Suggestion } from "../../kit/wire.gen";
import type { Session } from "./useSession";

export interface Hinting {
  thinking: boolean;
  moves: Suggestion[];
  /** The move that is lit on the board. */
  shown: string | null;
  ask: () => void;
  show: (name: string) => void;
  dismiss: () => void;
}

/** The hint for the decision at hand. It lapses with that decision. */
export function useHint({ picture: { prompt }, post }: Session): Hinting {
  const [held, hold] = useState<{ prompt: string | null; moves?: Suggestion[]; shown?: string }>();
  const hint = held?.prompt === prompt ? held : undefined;
  return {
    thinking: Boolean(hint && !hint.moves),
    moves: hint?.moves ?? [],
    shown: hint?.shown ?? null,
    ask: async () => {
      hold({ prompt });
      const answer = await post<Hint>("hint", { prompt });
      hold(answer ? { prompt, moves: answer.moves, shown: answer.moves[0].name } : undefined);
    },
    show: (shown) => hint && hold({ ...hint, shown }),
    dismiss: () => hold(undefined),
  };
}
