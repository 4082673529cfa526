import { useState } from "preact/hooks";
import { figure, signed } from "../../kit";
import { t } from "../../kit/messages";
import type { Daily as Day, Rematch } from "../../kit/wire.gen";
import { useGo } from "../address";
import { api } from "../api";
import { coverOf } from "../games";
import { Failure, useLoaded } from "../loading";
import { ensurePlayer, useMe } from "../player/me";
import { toast } from "../toast";
import { Act, Choices, gameName, Name, Section, until, usePolled, type WithGames } from "./parts";

const dayBefore = (day: string) =>
  new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);

export function Daily({ games }: WithGames) {
  const [today, error, retry] = usePolled<Day>("/club/daily");
  const [earlier, setEarlier] = useState(false);
  const [yesterday, failure, again] = useLoaded(`${earlier}${today?.day}`, () =>
    earlier && today ? api<Day>(`/club/daily?day=${dayBefore(today.day)}`) : null,
  );
  const go = useGo();
  const play = () =>
    ensurePlayer()
      .then(() => api<Rematch>("/club/daily", { body: {} }))
      .then(({ id }) => go(`t/${id}`), toast);
  if (!today) return <Failure error={error} retry={retry} />;
  const { game, solo, tried, table, finished, streak } = today;
  const shown = earlier ? yesterday : today;
  const time = until(today.ends_at);
  return (
    <Section title={t("daily")}>
      <img class="daily-cover" src={coverOf(game)} alt="" />
      <p>
        {t(solo ? "daily-solo" : "daily-duel", { game: gameName(games, game) })}
        <small>{t(finished ? "daily-next" : "daily-ends", { time })}</small>
      </p>
      <div class="row spread">
        {(table || !tried) && (
          <Act
            label={t(!tried ? "daily-play" : finished ? "daily-see" : "daily-go-on")}
            primary={!finished}
            onClick={play}
          />
        )}
        {streak > 0 && <b>{t("daily-streak", { count: streak })}</b>}
      </div>
      <Choices
        choices={[
          [false, t("daily-today")],
          [true, t("daily-yesterday")],
        ]}
        value={earlier}
        onChange={setEarlier}
      />
      <Failure error={failure} retry={again} />
      {earlier && yesterday && <b>{gameName(games, yesterday.game)}</b>}
      {shown && <Results day={shown} />}
    </Section>
  );
}

function Results({ day: { results, solo } }: { day: Day }) {
  const me = useMe();
  if (!results.length) return <small>{t("daily-none")}</small>;
  return (
    <table class="ranking">
      <thead>
        <tr>
          <th scope="col">{t("column-rank")}</th>
          <th scope="col">{t("column-player")}</th>
          {!solo && <th scope="col">{t("column-lead")}</th>}
          <th scope="col">{t("column-score")}</th>
          <th scope="col">{t("column-streak")}</th>
        </tr>
      </thead>
      <tbody>
        {results.map(({ id, name, rank, won, margin, score, streak }) => (
          <tr key={id} aria-current={id === me?.id}>
            <td>{rank}</td>
            <th scope="row">
              <Name name={name} /> {!solo && <i>{won ? t("daily-won") : t("daily-lost")}</i>}
            </th>
            {!solo && <td>{signed(margin)}</td>}
            <td>{figure(score)}</td>
            <td>{streak}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
