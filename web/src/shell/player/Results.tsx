import { levelName, rungOf } from "../../kit/levels";
import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import { shownName } from "../../kit/table";
import type { GameInfo, GameStats, Stats } from "../../kit/wire.gen";
import { api } from "../api";
import { coverOf } from "../games";
import { Failure, useLoaded } from "../loading";

const [WIDTH, HEIGHT, LABELS, EDGE] = [320, 110, 92, 10];
/** The chart reaches this far past the ratings, to show the bots that are near. */
const MARGIN = 110;
const START = 1000;
/** Two marks that are nearer than this would have their labels overlap. */
const LINE = 12;

const botMark = (level: string, rating: number) =>
  t("record-bot", { level: levelName(level), rating: `${rating}` });

/** A player's record in each game. */
export function Results() {
  const [found, error, retry] = useLoaded(0, () =>
    Promise.all([api<Stats>("/me/stats"), api<GameInfo[]>("/games")]),
  );
  const [stats, games] = found ?? [];
  return (
    <section class="stack" aria-labelledby="record">
      <h2 id="record">{t("record-title")}</h2>
      <Failure error={error} retry={retry} />
      {stats?.games.length === 0 && <p>{t("record-empty")}</p>}
      <div class="results">
        {stats?.games.map((figures) => (
          <article key={figures.game} class="panel">
            <header>
              <img src={coverOf(figures.game)} alt="" />
              <h3>{games?.find((game) => game.id === figures.game)?.name ?? figures.game}</h3>
            </header>
            <Figures figures={figures} />
          </article>
        ))}
      </div>
    </section>
  );
}

function Figures({ figures }: { figures: GameStats }) {
  const {
    played,
    won,
    rated,
    best_score: best,
    rating,
    provisional,
    history,
    bots,
    match,
    levels,
    rivals,
  } = figures;
  const doubtful = rating !== null && provisional;
  const counts = [
    ["record-played", played],
    ["record-won", won],
    ["record-best", best],
    ["record-rating", doubtful ? `${rating}?` : rating],
  ] as const;
  const opponents = [
    ...rivals.map((rival) => ({ ...rival, name: <Typed>{shownName(rival.name)}</Typed> })),
    ...levels.map(({ bot, ...counts }) => ({
      ...counts,
      id: bot,
      name: t("record-level", { level: levelName(bot) }),
    })),
  ];
  return (
    <div class="stack padded">
      <dl>
        {counts.map(([label, count]) => (
          <div key={label}>
            <dt>{t(label)}</dt>
            <dd>{count ?? "–"}</dd>
          </div>
        ))}
      </dl>
      {history.length > 0 && <Curve ratings={history.map((point) => point.rating)} bots={bots} />}
      {doubtful && <small>{t("record-provisional")}</small>}
      {rating !== null && <small>{t("record-match", { number: rungOf(match) })}</small>}
      {rated < played && <small>{t("record-unrated", { count: played - rated })}</small>}
      {opponents.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{t("record-against")}</th>
              <th>{t("record-games")}</th>
              <th>{t("record-ahead")}</th>
              <th>{t("record-behind")}</th>
            </tr>
          </thead>
          <tbody>
            {opponents.map((rival) => (
              <tr key={rival.id}>
                <th scope="row">{rival.name}</th>
                <td>{rival.played}</td>
                <td>{rival.ahead}</td>
                <td>{rival.behind}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

/** The rating game by game, from where everyone starts, against the bots' ratings. */
function Curve({ ratings, bots }: { ratings: number[]; bots: GameStats["bots"] }) {
  const points = ratings.length < 50 ? [START, ...ratings] : ratings;
  const [low, high] = [Math.min(...points) - MARGIN, Math.max(...points) + MARGIN];
  const x = (game: number) => EDGE + (game * (WIDTH - LABELS - 2 * EDGE)) / (points.length - 1);
  const y = (rating: number) => EDGE + ((high - rating) * (HEIGHT - 2 * EDGE)) / (high - low);
  const last = points.length - 1;
  const marks: [string, number][] = [];
  for (const [level, mark] of Object.entries(bots)) {
    const clear = marks.every(([, other]) => Math.abs(y(other) - y(mark)) >= LINE);
    if (rungOf(level) && low <= mark && mark <= high && clear) marks.push([level, mark]);
  }
  return (
    <svg
      class="curve"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("record-curve", { first: `${points[0]}`, last: `${points[last]}` })}
    >
      {marks.map(([level, mark]) => (
        <g key={level}>
          <line x2={WIDTH - LABELS} y1={y(mark)} y2={y(mark)} />
          <text x={WIDTH - LABELS + 6} y={y(mark) + 4}>
            {botMark(level, mark)}
          </text>
        </g>
      ))}
      <polyline points={points.map((rating, game) => `${x(game)},${y(rating)}`).join(" ")} />
      <circle cx={x(last)} cy={y(points[last])} r="4" />
    </svg>
  );
}
