import { t } from "../kit/messages";
import type { GameInfo } from "../kit/wire.gen";
import { page } from "./address";
import { api } from "./api";
import { Dialog } from "./Dialog";
import { coverOf } from "./games";
import { Failure, useLoaded } from "./loading";

interface Props {
  /** How many need a seat. */
  people: number;
  /** For the set-up's address. */
  query: string;
  onClose: () => void;
}

/** Leads to a game's set-up, for company that is already chosen. */
export function GameChooser({ people, query, onClose }: Props) {
  const [games, error, retry] = useLoaded(0, () => api<GameInfo[]>("/games"));
  return (
    <Dialog title={t("choose-game")} onClose={onClose}>
      <Failure error={error} retry={retry} />
      <div class="stack">
        {games?.map(({ id, name, players }) => {
          const most = Math.max(...players);
          const href = people > most ? undefined : page(`new/${id}?${query}`);
          return (
            <a key={id} class="button game-choice" href={href} aria-disabled={!href}>
              <img src={coverOf(id)} alt="" />
              <span>
                {name}
                {!href && <small>{t("choose-crowded", { most })}</small>}
              </span>
            </a>
          );
        })}
      </div>
    </Dialog>
  );
}
