import { useState } from "preact/hooks";
import { SeatMark } from "../../kit";
import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import { shownName } from "../../kit/table";
import type { GameDetails, Picture, Rematch } from "../../kit/wire.gen";
import { useGo } from "../address";
import { api } from "../api";
import { TopBar } from "../controls";
import { coverOf } from "../games";
import { toast } from "../toast";
import { GameFields, useGameChoices } from "./GameFields";

/** The set-up of another game for a finished table's people. The server fits its bots to the game. */
export function NextGame({ game, earlier }: { game: GameDetails; earlier: Picture }) {
  const { players } = game;
  const count = Math.max(players[0], Math.min(earlier.seats.length, Math.max(...players)));
  const choices = useGameChoices(game, count);
  const [busy, setBusy] = useState(false);
  const go = useGo();
  const submit = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    const body = { game: game.id, options: choices.options, variant: choices.variant };
    await api<Rematch>(`/tables/${earlier.id}/rematch`, { body }).then(
      ({ id }) => go(`t/${id}`),
      toast,
    );
    setBusy(false);
  };
  return (
    <>
      <TopBar title={game.name} />
      <main class="page">
        <form class="new-table panel" onSubmit={submit}>
          <img src={coverOf(game.id)} alt="" />
          <section class="stack">
            <h2>{t("setup-same-people")}</h2>
            {earlier.seats.map(
              ({ name, bot }, i) =>
                name &&
                (!bot || count >= earlier.seats.length) && (
                  <b key={i} class="seat-row">
                    <SeatMark seat={i} size={22} /> <Typed>{shownName(name)}</Typed>
                  </b>
                ),
            )}
          </section>
          <GameFields game={game} choices={choices} />
          <button type="submit" class="button primary" disabled={busy || choices.unchecked}>
            {t("setup-start")}
          </button>
        </form>
      </main>
    </>
  );
}
