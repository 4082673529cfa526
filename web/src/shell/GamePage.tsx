import { useCallback } from "preact/hooks";
import { t } from "../kit/messages";
import type { GameDetails } from "../kit/wire.gen";
import { page } from "./address";
import { api } from "./api";
import { TopBar } from "./controls";
import { loadGame } from "./games";
import { Help } from "./Help";
import { useLoaded, Waiting } from "./loading";
import { about } from "./rules/modules";

/** A game's rules, or one of its tools, away from any table. */
export function GamePage({ id, tool }: { id: string; tool: string }) {
  const [game, error, retry] = useLoaded(id, () => loadGame(id));
  const run = useCallback(
    <Result,>(text: string) => api<Result>(`/games/${id}/tools/${tool}`, { body: { text } }),
    [id, tool],
  );
  const catalogWith = useCallback(
    async (modules: string[]) => (await api<GameDetails>(about(id, modules))).catalog,
    [id],
  );
  if (!game) return <Waiting error={error} retry={retry} />;
  const Tool = game.module.tools?.[tool];
  return (
    <div class={`game-${id}`}>
      <TopBar title={game.info.name}>
        <a class="button primary" href={page(`new/${id}`)}>
          {t("box-play")}
        </a>
      </TopBar>
      <main class="page">
        {Tool ? (
          <Tool catalog={game.info.catalog} run={run} catalogWith={catalogWith} />
        ) : (
          <div class="panel padded">
            <Help
              game={game}
              rulebook={() => api(about(id, Object.keys(game.info.modules), "/rules"))}
            />
          </div>
        )}
      </main>
    </div>
  );
}
