// The player whose browser this is. Their secret is in a cookie, which scripts cannot read and
// which outlives the storage that they can.

import { useEffect } from "preact/hooks";
import { useRedraw } from "../../kit";
import { t } from "../../kit/messages";
import { unnamed } from "../../kit/table";
import type { Me, Picture } from "../../kit/wire.gen";
import { ApiError, api } from "../api";
import { knownTables, prefer, preferences, remember } from "../device";

const DAY_MS = 86_400_000;

/** Empty for somebody who has typed none. */
export const ownName = (name: string) => (unnamed(name) ? "" : name);

let known: Me | null = null;
let loading: Promise<unknown> | undefined;

export function setMe(me: Me | null) {
  known = me;
  if (me) prefer({ name: ownName(me.name) });
  dispatchEvent(new Event("player"));
}

/** Null until somebody sits down in this browser. */
export async function loadMe(): Promise<Me | null> {
  loading ??= api<Me | null>("/me")
    .then((me) => setMe(me ?? known)) // one may have been made since this was asked
    .then(adoptStoredSeats)
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  await loading;
  return known;
}

export function useMe(): Me | null {
  const redraw = useRedraw();
  useEffect(() => {
    const changed = () => redraw();
    addEventListener("player", changed);
    loadMe().then(changed, () => {}); // whatever else the page loads fails too, and says so
    return () => removeEventListener("player", changed);
  }, []);
  return known;
}

/** The server may have learnt the name of somebody who had none. */
export async function refreshMe() {
  if (known && !ownName(known.name)) setMe(await api<Me | null>("/me").catch(() => known));
}

let ensuring: Promise<Me> | undefined;

/** Sitting down for the first time makes a player: one, however many ask at once. */
export function ensurePlayer(name = preferences().name || "Player 1"): Promise<Me> {
  ensuring ??= findOrMake(name).finally(() => {
    ensuring = undefined;
  });
  return ensuring;
}

/** Another tab may just have made one. */
async function findOrMake(name: string): Promise<Me> {
  let me = await api<Me | null>("/me");
  if (!me) {
    await api("/players", { body: { name } });
    me = await api<Me | null>("/me");
  }
  if (!me) throw new ApiError(t("error-cookie"), 401);
  setMe(me);
  return me;
}

/** Makes a seat this player's, by its token. */
export async function adopt(table: string, token: string): Promise<Picture> {
  const picture = await api<Picture>(`/tables/${table}`, { token });
  if (!known)
    await ensurePlayer(preferences().name || (picture.seats[picture.yours[0]].name ?? ""));
  await api("/me/seats", { body: { table, token } });
  return picture;
}

/** Version 1 kept each seat's token in local storage. A token stays until its seat is safe. */
async function adoptStoredSeats() {
  for (const { id, tokens = {}, shelved, missedAt = 0 } of knownTables()) {
    if (!Object.keys(tokens).length || Date.now() - missedAt < DAY_MS) continue;
    try {
      let over = false;
      for (const token of Object.values(tokens)) over = (await adopt(id, token)).status === "over";
      if (shelved && !over) await api(`/me/tables/${id}/hide`, { body: {} });
      remember(id, { tokens: undefined, shelved: undefined });
    } catch (error) {
      if (!(error instanceof ApiError) || ![403, 404, 409].includes(error.status)) throw error;
      remember(id, { missedAt: Date.now() }); // the host may be serving another database today
    }
  }
}
