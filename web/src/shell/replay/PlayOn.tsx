import { t } from "../../kit/messages";
import type { Created, GameDetails } from "../../kit/wire.gen";
import { useGo } from "../address";
import { api } from "../api";
import { botChoices } from "../bots";
import { type Choice, Select } from "../controls";
import { ensurePlayer } from "../player/me";
import { toast } from "../toast";
import { noteVisit } from "./visit";

/** With `better`, the table judges its first move. With no `bot`, the bots keep their levels. */
type Start = { move: number; seat: number; bot: string; better?: string };

/** Gives a function that starts a table from a position of the record, and goes there. */
export function useBranch(record: string) {
  const go = useGo();
  return async (start: Start) => {
    const given = Object.entries(start).filter(([, value]) => value !== "");
    const query = new URLSearchParams(given.map(([key, value]) => [key, `${value}`]));
    try {
      await ensurePlayer();
      const { id } = await api<Created>(`/branches?${query}`, { body: record });
      noteVisit({ move: start.move, seat: start.seat, bot: start.bot });
      go(`t/${id}`);
      noteVisit({ fromReview: Boolean(start.better) });
    } catch (error) {
      toast(error);
    }
  };
}

interface Props {
  ratings: GameDetails["bots"];
  bot: string;
  /** Left out where there are no rivals. */
  onBot?: (bot: string) => void;
  /** Left out where the game is over. */
  onPlay?: () => void;
}

export function PlayOn({ ratings, bot, onBot, onPlay }: Props) {
  const choices: Choice<string>[] = [["", t("play-on-same-bots")], ...botChoices(ratings)];
  return (
    <div class="play-on">
      <button type="button" class="button" disabled={!onPlay} onClick={onPlay}>
        {t("play-on")}
      </button>
      {onBot && (
        <Select
          label={t("play-on-against")}
          hideLabel
          value={bot}
          choices={choices}
          onChange={onBot}
        />
      )}
    </div>
  );
}
