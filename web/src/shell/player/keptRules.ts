// House rules live with the player, since Safari drops a site's storage after a week without a
// visit. The browser has a copy, and remembers what the server last had, to tell which is newer.
import { useRef } from "preact/hooks";
import { read, useStored, write } from "../../kit/storage";
import type { KeptRules } from "../../kit/wire.gen";
import { api } from "../api";
import { storedNames } from "../device";
import { same as sameValue, type Table, type Variant } from "../rules/values";
import { ensurePlayer, loadMe } from "./me";

const [HERE, SENT] = ["house-rules.", "sent-house-rules."];
const TYPING_MS = 500;

const same = (one: Variant, other: Variant) => sameValue(one as Table, other as Table);

/** If both have changed, each keeps its own until the next edit here. */
function newer(here: Variant, there: Variant, shared: Variant): "here" | "there" | null {
  if (same(here, shared) || same(here, there)) return "there";
  return same(there, shared) || same(there, {}) ? "here" : null;
}

let sending = Promise.resolve();

/** One at a time, so that the last edit is the last to arrive. A failure waits for the next visit. */
function send(game: string) {
  sending = sending
    .then(async () => {
      const [variant, { id }] = [read<Variant>(HERE + game) ?? {}, await ensurePlayer()];
      await api(`/me/house-rules/${game}`, { body: { variant } });
      write(SENT + game, { [id]: variant });
    })
    .catch(() => {});
}

async function settle(game: string) {
  const me = await loadMe();
  if (!me) return;
  await sending;
  const there = (await api<KeptRules>(`/me/house-rules/${game}`)).variant;
  const shared = read<Record<string, Variant>>(SENT + game)?.[me.id] ?? {};
  const winner = newer(read<Variant>(HERE + game) ?? shared, there, shared);
  if (winner === "here") send(game);
  if (winner !== "there") return;
  write(HERE + game, there);
  write(SENT + game, { [me.id]: there });
}

/** Before a set-up shows, so that it never starts a game without them. */
export const fetchRules = (game: string) => settle(game).catch(() => {});

/** Hands over the rules that this browser has and the server has not been told of. */
export function handOverRules() {
  for (const game of storedNames(HERE)) {
    const [sent] = Object.values(read<Record<string, Variant>>(SENT + game) ?? {});
    if (!sent || !same(sent, read(HERE + game) ?? {})) fetchRules(game);
  }
}

export function useKeptRules(game: string): [Variant, (variant: Variant) => void] {
  const [variant, set] = useStored<Variant>(HERE + game, {});
  const pending = useRef(0);
  const keep = (edited: Variant) => {
    set(edited);
    clearTimeout(pending.current);
    pending.current = setTimeout(() => send(game), TYPING_MS);
  };
  return [variant, keep];
}
