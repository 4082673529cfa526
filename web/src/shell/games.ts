// Finds each game's table and cover by its folder. A table's code loads only when needed.
import type { GameModule } from "../kit";
import type { GameDetails } from "../kit/wire.gen";
import { api } from "./api";
import logo from "./logo.svg";

const modules = import.meta.glob<GameModule>("../games/*/index.tsx", { import: "default" });
const covers = import.meta.glob<string>("../games/*/cover.svg", { import: "default", eager: true });

export interface LoadedGame {
  info: GameDetails;
  module: GameModule;
}

export const coverOf = (id: string) => covers[`../games/${id}/cover.svg`] ?? logo;

export async function loadGame(id: string): Promise<LoadedGame> {
  const own = modules[`../games/${id}/index.tsx`];
  const [info, module] = await Promise.all([
    api<GameDetails>(`/games/${id}`),
    own ? own() : import("./fallback/PlainTable").then(({ PlainTable }) => ({ Table: PlainTable })),
  ]);
  return { info, module };
}

export const playerRange = (players: number[]) =>
  players.length > 1 ? `${players[0]}–${players.at(-1)} players` : `${players[0]} players`;

/** `power_cards` or `town-hall` as words. */
export const words = (id: string) => id.replace(/[-_]/g, " ").replace(/^./, (c) => c.toUpperCase());
