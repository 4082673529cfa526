import { useEffect, useMemo, useState } from "preact/hooks";
import type { Legal } from "../../kit";
import type { PlanStep } from "../../kit/table";
import type { Hint } from "../../kit/wire.gen";
import type { Session } from "../table/useSession";
import { stepsOf } from "./Turn";

export interface Hinting {
  /** It was asked for. Until there is an `answer`, the server is thinking. */
  open: boolean;
  answer?: Hint;
  /** Which of the answer's turns is on the board, and how many of its moves have been made. */
  shown: number;
  done: number;
  plan: PlanStep[];
  ask: () => void;
  show: (shown: number) => void;
  /** Tells it of the move that is being made. */
  follow: (name: string) => void;
  dismiss: () => void;
}

interface Held {
  prompt: string | null;
  seat: number | null;
  answer?: Hint;
  shown: number;
  done: number;
  /** The move made at `prompt` was the turn's next. */
  followed?: boolean;
}

/** The hint for the decision at hand. It lasts for as long as its turn is followed. */
export function useHint({ picture: { prompt, seat, moves }, post }: Session): Hinting {
  const [held, hold] = useState<Held>();
  const turn = (held?.answer?.moves[held.shown].steps ?? []) as Legal[];
  const legal = (step?: Legal) => (moves as Legal[]).some(({ name }) => name === step?.name);
  const goesOn = held?.followed && held.seat === seat && legal(turn[held.done + 1]);
  const onward =
    held && goesOn ? { ...held, prompt, done: held.done + 1, followed: false } : undefined;
  const hint = held?.prompt === prompt ? held : onward;
  useEffect(() => hold((now) => (now === held ? hint : now)), [prompt]);
  const { answer, shown = 0, done = 0 } = hint ?? {};
  return {
    open: Boolean(hint),
    answer,
    shown,
    done,
    plan: useMemo(() => (answer ? stepsOf(answer.moves[shown], done) : []), [answer, shown, done]),
    ask: async () => {
      const asked = { prompt, seat, shown: 0, done: 0 };
      hold(asked);
      const answer = await post<Hint>("hint", { prompt });
      hold((now) => (now === asked ? (answer ? { ...asked, answer } : undefined) : now));
    },
    show: (shown) => hint && hold({ ...hint, shown }),
    follow: (name) => hint && answer && hold({ ...hint, followed: turn[done].name === name }),
    dismiss: () => hold(undefined),
  };
}
