import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import { shownName } from "../../kit/table";
import type { LeagueInfo, LeagueSummary, Round } from "../../kit/wire.gen";
import { figure } from "../../kit/words";
import { page, useGo } from "../address";
import { api } from "../api";
import { Confirm } from "../Confirm";
import { Waiting } from "../loading";
import { typed } from "../Prose";
import { ensurePlayer, useMe } from "../player/me";
import { duration, inUnits } from "../time";
import { toast } from "../toast";
import {
  Act,
  dotted,
  extras,
  Frame,
  GiveName,
  gameName,
  Item,
  Name,
  Section,
  until,
  usePolled,
  type WithGames,
} from "./parts";

export const leagueStatus = ({ status, round, rounds }: LeagueSummary) =>
  status === "playing" ? t("league-playing", { round, rounds }) : t(`league-${status}`);

export function LeaguePage({ id, games }: WithGames & { id: string }) {
  const [league, error, retry] = usePolled<LeagueInfo>(`/club/leagues/${id}`);
  if (!league) return <Waiting error={error} retry={retry} />;
  return (
    <Frame title={t("leagues")} heading={<Typed>{league.name}</Typed>}>
      <GiveName />
      <div class="columns">
        <div class="stack">
          <About {...{ league, games }} changed={retry} />
          <Standings league={league} />
        </div>
        <div class="stack">
          {league.played
            .map((round, i) => <Played key={i} number={i + 1} {...{ round, games }} />)
            .reverse()}
        </div>
      </div>
    </Frame>
  );
}

function About({
  league,
  games,
  changed,
}: WithGames & { league: LeagueInfo; changed: () => void }) {
  const { id, status, round, rounds, size, days, clock, next_at: next, yours } = league;
  const go = useGo();
  const post = (route: string, body = {}) =>
    ensurePlayer()
      .then(() => api(`/club/leagues/${id}/${route}`, { body }))
      .then(changed, toast);
  const erase = () =>
    api(`/club/leagues/${id}`, { method: "DELETE" }).then(() => go("club"), toast);
  return (
    <Section title={leagueStatus(league)}>
      <ul class="items">
        {league.games.map((each, i) => (
          <Item
            key={i}
            game={each.game}
            title={gameName(games, each.game)}
            note={dotted(...extras(each))}
          />
        ))}
      </ul>
      {status !== "over" && (
        <p>
          {t("league-terms", { rounds, size, time: inUnits(days, "day") })}{" "}
          {clock !== null && t("league-clock", { time: duration(clock) })}{" "}
          {next !== null && t("league-next", { time: until(next) })}
          {status === "waiting" && t("league-not-started")}
        </p>
      )}
      <div class="row">
        {round < rounds && !league.signed_up && (
          <Act label={t("league-join")} primary onClick={() => post("join")} />
        )}
        {round < rounds && yours && (
          <Act
            label={t("league-start", { round: round + 1 })}
            primary={round === 0 && league.members > 1}
            onClick={() => post("rounds", { round: round + 1 })}
          />
        )}
        {status !== "over" && league.signed_up && (
          <Confirm
            action="drop-out"
            warning={t("league-drop-warning")}
            onConfirm={() => post("leave")}
          />
        )}
        {yours &&
          (status === "playing" ? (
            <Confirm
              action="close-league"
              warning={t("league-close-warning")}
              onConfirm={() => post("close")}
            />
          ) : (
            <Confirm
              action="delete-league"
              warning={t("league-delete-warning")}
              onConfirm={erase}
            />
          ))}
      </div>
    </Section>
  );
}

function Standings({ league }: { league: LeagueInfo }) {
  const me = useMe();
  return (
    <Section title={t("league-standings")}>
      <table class="ranking">
        <thead>
          <tr>
            {(["rank", "player", "games", "wins", "points"] as const).map((column) => (
              <th key={column} scope="col">
                {t(`column-${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {league.standings.map(({ id, name, rank, played, wins, points, dropped }) => (
            <tr key={id} aria-current={id === me?.id}>
              <td>{rank}</td>
              <th scope="row">
                <Name name={name} /> {dropped && <i>{t("league-dropped")}</i>}
              </th>
              <td>{played}</td>
              <td>{wins}</td>
              <td>
                <b>{figure(points)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{t("league-points")}</small>
    </Section>
  );
}

function Played({ number, round, games }: WithGames & { number: number; round: Round }) {
  return (
    <Section title={t("league-round", { round: number, game: gameName(games, round.game) })}>
      <ul class="items">
        {round.tables.map(({ id, over, seats }, i) => (
          <Item
            key={i}
            title={seats.map(({ name, points }, seat) => (
              <span key={seat} class="league-seat">
                <Name name={name} /> {points !== null && <i>{figure(points)}</i>}
              </span>
            ))}
            note={!over && t("league-unfinished")}
          >
            {id && (
              <a class={`button ${over ? "" : "primary"}`} href={page(`t/${id}`)}>
                {t("league-your-table")}
              </a>
            )}
          </Item>
        ))}
      </ul>
      {round.byes.length > 0 && (
        <small>{t.rich("league-bye", {}, { names: round.byes.map(shownName).map(typed) })}</small>
      )}
    </Section>
  );
}
