import { useCallback } from "preact/hooks";
import { api } from "./api";
import { TopBar } from "./controls";
import { loadGame } from "./games";
import { Help } from "./Help";
import { useLoaded, Waiting } from "./loading";

/** A game's rules, or one of its tools, away from any table. */
export function GamePage({ id, page }: { id: string; page: string }) {
  const [game, error] = useLoaded(id, () => loadGame(id));
  const run = useCallback(
    <Result,>(text: string) => api<Result>(`/games/${id}/tools/${page}`, { body: { text } }),
    [id, page],
  );
  if (!game) return <Waiting error={error} />;
  const Tool = game.module.tools?.[page];
  return (
    <div class={`game-${id}`}>
      <TopBar title={game.info.name}>
        <a class="button primary" href={`/new/${id}`}>
          Play
        </a>
      </TopBar>
      <main class="page">
        {Tool ? (
          <Tool catalog={game.info.catalog} run={run} />
        ) : (
          <div class="panel padded">
            <Help game={game} />
          </div>
        )}
      </main>
    </div>
  );
}
