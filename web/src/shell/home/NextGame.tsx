import { SeatMark } from "../../kit";
import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import { shownName } from "../../kit/table";
import type { GameDetails, Picture, Rematch } from "../../kit/wire.gen";
import { useGo } from "../address";
import { api } from "../api";
import { toast } from "../toast";
import { useGameChoices } from "./GameFields";
import { SetUpForm } from "./SetUpForm";

/** The set-up of another game for a finished table's people. The server fits its bots to the game. */
export function NextGame({ game, earlier }: { game: GameDetails; earlier: Picture }) {
  const { players } = game;
  const count = Math.max(players[0], Math.min(earlier.seats.length, Math.max(...players)));
  const choices = useGameChoices(game, count);
  const go = useGo();
  const submit = async () => {
    const body = { game: game.id, options: choices.options, variant: choices.variant };
    await api<Rematch>(`/tables/${earlier.id}/rematch`, { body }).then(
      ({ id }) => go(`t/${id}`),
      toast,
    );
  };
  return (
    <SetUpForm game={game} choices={choices} submitLabel={t("setup-start")} onSubmit={submit}>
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
    </SetUpForm>
  );
}
