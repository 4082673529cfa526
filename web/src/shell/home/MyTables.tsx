import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../kit";
import { t } from "../../kit/messages";
import { shownName } from "../../kit/table";
import type { GameInfo, ListedTable, Me } from "../../kit/wire.gen";
import { page, useGo } from "../address";
import { ApiError, api } from "../api";
import { Confirm } from "../Confirm";
import { coverOf } from "../games";
import { Failure } from "../loading";
import { onlyLosses, whyUnrated } from "../marks";
import { typed } from "../Prose";
import { isWaitingForYou, useMyTables } from "../player/useMyTables";
import { ago } from "../time";
import { toast } from "../toast";

const AT_FIRST = 30;
const FINISHED_AT_FIRST = 3;

const GROUPS = [
  ["tables-your-turn", isWaitingForYou],
  ["tables-invitations", (table: ListedTable) => table.invited],
  ["tables-waiting", (table: ListedTable) => table.status !== "over"],
  ["tables-finished", () => true],
] as const;

const groupOf = (table: ListedTable) => GROUPS.findIndex(([, belongs]) => belongs(table));

export function MyTables({ me, games }: { me: Me; games: GameInfo[] }) {
  const [pages, setPages] = useState(0);
  const [hidden, setHidden] = useState(false);
  const [found, error, retry] = useMyTables(me, AT_FIRST * (pages + 1), hidden);
  const tables = found?.tables ?? [];
  const due = hidden ? 0 : tables.filter((table) => groupOf(table) < 2).length;
  useEffect(() => {
    document.title = `${due ? `(${due}) ` : ""}gamenight`;
  }, [due]);
  const finished = tables.filter((table) => groupOf(table) === 3);
  const folded = pages || hidden ? [] : finished.slice(FINISHED_AT_FIRST);
  return (
    <section class="my-tables" aria-label={t("tables")}>
      <Failure
        error={found && !(error instanceof ApiError && error.status === 403) ? null : error}
        retry={retry}
      />
      {hidden && <h2>{tables.length ? t("tables-hidden") : t("tables-none-hidden")}</h2>}
      {GROUPS.map(([title], group) => {
        const members = tables.filter((each) => groupOf(each) === group && !folded.includes(each));
        return (
          members.length > 0 && (
            <div key={title}>
              <h2>{t(title)}</h2>
              <ul>
                {members.map((table) => (
                  <Row key={table.id} {...{ table, hidden, games }} changed={retry} />
                ))}
              </ul>
            </div>
          )
        );
      })}
      <div class="row">
        <h2>{t("tables-new")}</h2>
        {(found?.more || folded.length > 0) && (
          <button type="button" class="button bare" onClick={() => setPages(pages + 1)}>
            {t("tables-earlier")}
          </button>
        )}
        <button type="button" class="button bare" onClick={() => setHidden(!hidden)}>
          {hidden ? t("tables-back") : t("tables-hidden")}
        </button>
      </div>
    </section>
  );
}

function standing(table: ListedTable) {
  const { status, seats, won, asks } = table;
  const named = (chosen: (seat: number) => boolean) =>
    seats.flatMap(({ name }, seat) =>
      chosen(seat) ? (name ? typed(shownName(name)) : t("standing-open-seat")) : [],
    );
  if (status === "over" && table.marks.includes("branch")) return t("standing-practice-over");
  if (status === "over")
    return won === null ? t("no-result") : won ? t("standing-won") : t("standing-over");
  if (table.invited) {
    const [host] = named((seat) => seat === table.host);
    return host ? t.rich("standing-invited", {}, { host }) : t("standing-invited.by-a-friend");
  }
  if (table.your_turn) return t("standing-your-move");
  if (isWaitingForYou(table)) return t("standing-question");
  if (asks.includes("minded")) return t("standing-minded");
  if (status === "waiting")
    return seats.some((seat) => seat.declined) ? t("standing-declined") : t("standing-not-started");
  const names = named((seat) => table.to_act.includes(seat));
  return t.rich("standing-to-move", {}, { names });
}

interface RowProps {
  table: ListedTable;
  games: GameInfo[];
  hidden: boolean;
  changed: () => void;
}

function Row({ table, games, hidden, changed }: RowProps) {
  const { id, game, seats, yours, marks } = table;
  const go = useGo();
  const name = games.find((each) => each.id === game)?.name ?? game;
  const others = seats
    .flatMap((seat, i) => (i === yours[0] ? [] : (seat.name ?? [])))
    .map(shownName);
  const accept = () => api(`/tables/${id}/join`, { body: {} }).then(() => go(`t/${id}`), toast);
  const post = (route: string, body = {}) => api(route, { body }).then(changed, toast);
  const decline = () => Promise.all(yours.map((seat) => post(`/tables/${id}/leave?seat=${seat}`)));
  const hide = () => post(`/me/tables/${id}/hide`, { hidden: !hidden });
  const remove = () => api(`/tables/${id}`, { method: "DELETE" }).then(changed, toast);
  return (
    <li class={`panel ${isWaitingForYou(table) || table.invited ? "due" : ""}`}>
      <a href={page(`t/${id}`)}>
        <img src={coverOf(game)} alt="" />
        <span>
          <b>{name}</b>
          <small>
            {others.length > 0
              ? t.rich("tables-with", {}, { names: others.map(typed) })
              : t("tables-alone")}
          </small>
          <small>
            <em>{standing(table)}</em> · {ago(table.updated_at)}
            {marks.length > 0 && (
              <span title={whyUnrated(table)}>
                {" "}
                · {onlyLosses(table) ? t("tables-helped") : t("tables-unrated")}
              </span>
            )}
          </small>
        </span>
      </a>
      <div class="row">
        {table.invited ? (
          <>
            <button type="button" class="button primary" onClick={accept}>
              {t("accept")}
            </button>
            <button type="button" class="button bare" aria-label={t("decline")} onClick={decline}>
              <Icon name="close" size={16} />
            </button>
          </>
        ) : (
          <>
            {table.status === "over" && (
              <a
                class="button bare"
                href={page(`replay/${id}`)}
                aria-label={t("tables-replay", { game: name })}
              >
                <Icon name="play" size={16} />
              </a>
            )}
            {table.only_yours && hidden && (
              <Confirm
                class="bare"
                action="delete"
                warning={t("tables-delete-warning")}
                onConfirm={remove}
              >
                {t("tables-delete")}
              </Confirm>
            )}
            <button
              type="button"
              class="button bare"
              aria-label={t(hidden ? "tables-show-game" : "tables-hide-game", { game: name })}
              onClick={hide}
            >
              {hidden ? t("tables-show") : <Icon name="close" size={16} />}
            </button>
          </>
        )}
      </div>
    </li>
  );
}
