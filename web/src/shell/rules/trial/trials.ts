// The player's experiments. They run on the server, which is asked again while one is unfinished.

import { createContext } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Trial, Trials } from "../../../kit/wire.gen";
import { api } from "../../api";
import { ensurePlayer, useMe } from "../../player/me";

const POLL_MS = 1000;

export const isUnfinished = ({ status }: Trial) => status === "waiting" || status === "running";

export function useTrials() {
  const [trials, setTrials] = useState<Trial[]>([]);
  const me = useMe();
  const take = (news: Trial) =>
    setTrials((known) =>
      known.some(({ id }) => id === news.id)
        ? known.map((each) => (each.id === news.id && isUnfinished(each) ? news : each))
        : [news, ...known],
    );
  useEffect(() => {
    // With no answer there is no list, and the next visit asks again.
    if (me)
      api<Trials>("/me/trials").then(
        ({ trials }) => trials.toReversed().forEach(take),
        () => {},
      );
  }, [me?.id]);
  const running = trials.find(isUnfinished);
  useEffect(() => {
    if (!running) return;
    const ask = () => api<Trial>(`/me/trials/${running.id}`).then(take, () => {});
    const timer = setInterval(ask, POLL_MS);
    return () => clearInterval(timer);
  }, [running?.id]);
  return {
    trials,
    running,
    async start(body: object) {
      await ensurePlayer();
      take(await api<Trial>("/me/trials", { body }));
    },
    stop: async ({ id }: Trial) => take(await api<Trial>(`/me/trials/${id}/stop`, { body: {} })),
  };
}

/** What the set-up knows, for trying a thing at a table like the one that is being set up. */
export interface Bench extends ReturnType<typeof useTrials> {
  players: number;
  sizes: number[];
  optionsFor: (players: number) => object;
}

export const BenchContext = createContext<Bench | null>(null);
