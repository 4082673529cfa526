// Finds each game's table and cover by its folder. A table's code loads only when needed.

import type { GameModule } from "../kit";
import { t, wordsOf } from "../kit/messages";
import type { GameDetails } from "../kit/wire.gen";
import { api, unreachable } from "./api";
import logo from "./logo.svg";

const modules = import.meta.glob<GameModule>("../games/*/index.tsx", { import: "default" });
const covers = import.meta.glob<string>("../games/*/cover.svg", { import: "default", eager: true });

export interface LoadedGame {
  info: GameDetails;
  module: GameModule;
}

export const coverOf = (id: string) => covers[`../games/${id}/cover.svg`] ?? logo;

/** A browser does not fetch a failed module again, and after an upgrade it has another name. */
let needsReload = false;

/** `details` are a table's or a record's own, whose content may not be the shipped one. */
export async function loadGame(
  id: string,
  details = api<GameDetails>(`/games/${id}`),
): Promise<LoadedGame> {
  if (needsReload) return details.then(() => new Promise(() => location.reload()));
  const plain = () =>
    import("./fallback/PlainTable").then(({ PlainTable }) => ({ Table: PlainTable }));
  const code = (modules[`../games/${id}/index.tsx`] ?? plain)().catch(() => {
    needsReload = true;
    throw unreachable();
  });
  const [info, module] = await Promise.all([details, code]);
  return { info, module };
}

export const playerRange = (players: number[]) =>
  players.length > 1
    ? t("box-player-range", { least: players[0], most: players.at(-1) })
    : t("box-players", { count: players[0] });

/** `power_cards` or `town-hall` as words, for what has no message. */
export const words = (id: string) => id.replace(/[-_]/g, " ").replace(/^./, (c) => c.toUpperCase());

/** A game's own word for one of its keys: `part` and `empty_squares` give `part-empty-squares`. */
export const wordFor = (game: string, kind: "field" | "option" | "part" | "tool", key: string) =>
  wordsOf(game).maybe(`${kind}-${key.replace(/^[^.]*/, (id) => id.replaceAll("_", "-"))}`);
