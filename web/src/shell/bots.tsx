// Choosing a bot: the level that matches the player, one of the ladder, or one by name.
import { LADDER, NAMED, rungOf } from "../kit/levels";
import { t } from "../kit/messages";
import type { GameDetails, Stats } from "../kit/wire.gen";
import { api } from "./api";
import type { Choice } from "./controls";
import { useLoaded } from "./loading";
import { loadMe } from "./player/me";

export const MATCH = "match";

export const botChoices = (ratings: GameDetails["bots"]): Choice<string>[] => [
  ...[MATCH, ...LADDER].map((level): Choice<string> => {
    const rung = { number: rungOf(level), rating: `${ratings[level]}` };
    const name = level in ratings ? t("rung-rated", rung) : t("rung.bot", rung);
    return [level, level === MATCH ? t("match-me") : name, t("bots-by-level")];
  }),
  ...NAMED.map((level): Choice<string> => [level, t(`level-${level}.bot`), t("bots-by-name")]),
];

/** Says which level "Match me" would seat. */
export function MatchNote({ game }: { game: string }) {
  const [stats] = useLoaded(game, async () =>
    (await loadMe()) ? api<Stats>("/me/stats") : { games: [] },
  );
  const mine = stats?.games.find((figures) => figures.game === game);
  if (!stats) return null;
  return (
    <small class="match-note">
      {mine?.rating == null
        ? t("match-newcomer")
        : t("match-rated", { number: rungOf(mine.match), rating: `${mine.rating}` })}
    </small>
  );
}
