import { createPortal } from "preact";
import { useState } from "preact/hooks";
import { t } from "../kit/messages";
import type { GameDetails, Rulebook } from "../kit/wire.gen";
import { api } from "./api";
import { type LoadedGame, loadGame } from "./games";
import { HelpDialog } from "./Help";
import { toast } from "./toast";

interface Props {
  game: string;
  /** With its modules. */
  variant: Record<string, unknown>;
  players: number;
}

/** A button for the rules of a game that has no table: one being set up, or replayed. */
export function VariantHelp({ game: id, ...body }: Props) {
  const [game, setGame] = useState<LoadedGame>();
  const address = `/games/${id}/variants`;
  const open = () => loadGame(id, api<GameDetails>(address, { body })).then(setGame, toast);
  return (
    <>
      <button type="button" class="button" onClick={open}>
        {t("lobby-rules")}
      </button>
      {game &&
        createPortal(
          <div class={`game-${id}`}>
            <HelpDialog
              game={game}
              rulebook={() => api<Rulebook>(`${address}/rules`, { body })}
              onClose={() => setGame(undefined)}
            />
          </div>,
          document.body,
        )}
    </>
  );
}
