// Finds each game's board and cover: ours in this build, and a plug-in's on the server. A board's
// code loads only when needed.

import type { GameModule } from "../kit";
import type { FaceModule } from "../kit/face";
import { LANGUAGE } from "../kit/locale";
import { learn, t, wordsOf } from "../kit/messages";
import type { GameDetails } from "../kit/wire.gen";
import { page } from "./address";
import { api, unreachable } from "./api";
import { toast } from "./toast";

const modules = import.meta.glob<GameModule>("../games/*/index.tsx", { import: "default" });
const covers = import.meta.glob<string>("../games/*/cover.svg", { import: "default", eager: true });

export interface LoadedGame {
  info: GameDetails;
  module: GameModule;
}

export const coverOf = (id: string) =>
  covers[`../games/${id}/cover.svg`] ?? page(`boards/${encodeURIComponent(id)}/cover.svg`);

/** A browser does not fetch a failed module again, and after an upgrade it has another name. */
let needsReload = false;

function failed(): never {
  needsReload = true;
  throw unreachable();
}

const reloadAfter = (answer: Promise<unknown>) =>
  answer.then(() => new Promise<never>(() => location.reload()));

/** Code that is no part of the first page. */
export const loadCode = <T>(load: () => Promise<T>) =>
  needsReload ? reloadAfter(api("/games")) : load().catch(failed);

/** `details` are a table's or a record's own, whose content may not be the shipped one. */
export async function loadGame(
  id: string,
  details = api<GameDetails>(`/games/${id}`),
): Promise<LoadedGame> {
  if (needsReload) return reloadAfter(details);
  const ours = modules[`../games/${id}/index.tsx`];
  const code = ours ? ours().catch(failed) : details.then((info) => pluggedIn(info).catch(failed));
  const [info, module] = await Promise.all([details, code, loadWords(id)]);
  return { info, module };
}

const faces = import.meta.glob<FaceModule>("../games/*/Face.tsx");

/** How one of our games draws a thing of its content. Its board brings the styles for that. */
export async function loadFace(id: string) {
  const parts = [
    faces[`../games/${id}/Face.tsx`]?.(),
    modules[`../games/${id}/index.tsx`]?.(),
  ] as const;
  const [face] = await Promise.all(parts).catch(failed);
  return face as FaceModule | undefined;
}

const learnt = new Set<string>();

/** A game's messages, but for those on its box, come only when it is needed. */
export async function loadWords(id: string) {
  if (learnt.has(id)) return;
  learn(await api(`/games/${id}/messages?language=${LANGUAGE}`));
  learnt.add(id);
}

const plainTable = async () => ({ Table: (await import("./fallback/PlainTable")).PlainTable });

/** A board that is at fault gives way to the plain table, and the console says why. */
async function pluggedIn({ id, board }: GameDetails): Promise<GameModule> {
  if (!board.includes("index.js")) return plainTable();
  const address = (file: string) => page(`boards/${encodeURIComponent(id)}/${file}`);
  const style = board.includes("index.css") && addStyle(address("index.css"));
  try {
    const [code] = await Promise.all([import(/* @vite-ignore */ address("index.js")), style]);
    if (!code.default?.Table) throw new TypeError("index.js has no default export with a Table.");
    return code.default;
  } catch (error) {
    console.error(error);
    toast(t("board-failed"));
    return plainTable();
  }
}

const styles = new Map<string, Promise<unknown>>();

function addStyle(href: string) {
  const added = (onload: (event: Event) => void, onerror: () => void) =>
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
    );
  if (!styles.has(href)) styles.set(href, new Promise(added));
  return styles.get(href);
}

export const playerRange = (players: number[]) =>
  players.length > 1
    ? t("box-player-range", { least: players[0], most: players.at(-1) })
    : t("box-players", { count: players[0] });

/** `power_cards` or `town-hall` as words, for what has no message. */
export const words = (id: string) => id.replace(/[-_]/g, " ").replace(/^./, (c) => c.toUpperCase());

/** A game's own word for one of its keys: `part` and `empty_squares` give `part-empty-squares`. */
export const wordFor = (
  game: string,
  kind: "field" | "option" | "part" | "price" | "tool",
  key: string,
) => wordsOf(game).maybe(`${kind}-${key.replace(/^[^.]*/, (id) => id.replaceAll("_", "-"))}`);
