import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import { shownName } from "../../kit/table";
import type { Club, ClubTable, ClubTables, Leagues } from "../../kit/wire.gen";
import { page, useGo } from "../address";
import { api } from "../api";
import { Failure } from "../loading";
import { useMe } from "../player/me";
import { toast } from "../toast";
import { Daily } from "./Daily";
import { leagueStatus } from "./LeaguePage";
import { Members } from "./Members";
import {
  Act,
  dotted,
  extras,
  Frame,
  GiveName,
  gameName,
  Item,
  Section,
  usePolled,
  type WithGames,
} from "./parts";

export function ClubPage({ games, club }: WithGames & { club: Club }) {
  const me = useMe();
  const keeper = Boolean(me?.keeper) && (
    <a class="button" href={page("club/keeper")}>
      {t("keeper")}
    </a>
  );
  return (
    <Frame title={t("club")} action={keeper}>
      <GiveName />
      <div class="columns">
        <div class="stack">
          <Tables games={games} />
          <Daily games={games} />
        </div>
        <div class="stack">
          <LeagueList games={games} />
          {me && (
            <>
              <Section title={t("puzzles")}>
                <ul class="items">
                  <Item title={null} note={t("puzzles-about")}>
                    <a class="button" href={page("club/puzzles")}>
                      {t("puzzles-open")}
                    </a>
                  </Item>
                </ul>
              </Section>
              <Members {...{ me, club }} />
            </>
          )}
        </div>
      </div>
    </Frame>
  );
}

function Tables({ games }: WithGames) {
  const [found, error, retry] = usePolled<ClubTables>("/club/tables");
  const list = (tables: ClubTable[]) => (
    <ul class="items">
      {tables.map((table) => (
        <Listed key={table.id} {...{ table, games }} changed={retry} />
      ))}
    </ul>
  );
  return (
    <>
      <Section title={t("club-open")}>
        <Failure error={found ? null : error} retry={retry} />
        {found && (found.tables.length ? list(found.tables) : <small>{t("club-open-none")}</small>)}
      </Section>
      {found && found.playing.length > 0 && (
        <Section title={t("club-playing")}>{list(found.playing)}</Section>
      )}
    </>
  );
}

function Listed({ table, games, changed }: WithGames & { table: ClubTable; changed: () => void }) {
  const { id, game, seats, yours } = table;
  const [me, go] = [useMe(), useGo()];
  const names = seats.flatMap(({ name }) => (name ? shownName(name) : []));
  const open = seats.length - names.length;
  const about = gameName(games, game);
  const look = () => go(`t/${id}`);
  const sit = () => api(`/tables/${id}/join`, { body: {} }).then(look, toast).then(changed);
  const note = (
    <>
      {names.length > 0 && (
        <span>
          <Typed>{names.join(", ")}</Typed>
        </span>
      )}
      <span>{dotted(open > 0 && t("club-seats-open", { count: open }), ...extras(table))}</span>
    </>
  );
  return (
    <Item game={game} title={<a href={page(`t/${id}`)}>{about}</a>} note={note}>
      {open > 0 && !yours ? (
        <Act label={t("club-sit")} about={about} primary onClick={me ? sit : look} />
      ) : (
        <Act label={yours ? t("club-yours") : t("club-watch")} about={about} onClick={look} />
      )}
    </Item>
  );
}

function LeagueList({ games }: WithGames) {
  const [found, error, retry] = usePolled<Leagues>("/club/leagues");
  return (
    <Section title={t("leagues")}>
      <Failure error={found ? null : error} retry={retry} />
      {found?.leagues.length === 0 && <small>{t("leagues-none")}</small>}
      <ul class="items">
        {found?.leagues.map((league) => (
          <Item
            key={league.id}
            game={league.games[0].game}
            title={
              <a href={page(`club/leagues/${league.id}`)}>
                <Typed>{league.name}</Typed>
              </a>
            }
            note={
              <>
                <span>{league.games.map(({ game }) => gameName(games, game)).join(", ")}</span>
                <span>
                  {dotted(
                    leagueStatus(league),
                    t("league-members", { count: league.members }),
                    league.signed_up && league.status !== "over" && t("league-signed-up"),
                  )}
                </span>
              </>
            }
          />
        ))}
      </ul>
      <a class="button" href={page("club/leagues")}>
        {t("league-new")}
      </a>
    </Section>
  );
}
