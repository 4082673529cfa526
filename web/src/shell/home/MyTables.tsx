import { useEffect, useState } from "preact/hooks";
import { Icon, listed } from "../../kit";
import type { GameInfo, ListedTable, Me } from "../../kit/wire.gen";
import { page, useGo } from "../address";
import { api } from "../api";
import { Confirm } from "../Confirm";
import { coverOf } from "../games";
import { Failure } from "../loading";
import { onlyLosses, whyUnrated } from "../marks";
import { isWaitingForYou, useMyTables } from "../player/useMyTables";
import { ago } from "../time";
import { toast } from "../toast";

const AT_FIRST = 30;
const FINISHED_AT_FIRST = 3;

const GROUPS: [string, (table: ListedTable) => boolean][] = [
  ["Your turn", isWaitingForYou],
  ["Invitations", (table) => table.invited],
  ["Waiting", (table) => table.status !== "over"],
  ["Finished", () => true],
];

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
    <section class="my-tables" aria-label="Your tables">
      <Failure error={found ? null : error} retry={retry} />
      {hidden && <h2>{tables.length ? "Hidden tables" : "You have hidden no tables."}</h2>}
      {GROUPS.map(([title], group) => {
        const members = tables.filter((each) => groupOf(each) === group && !folded.includes(each));
        return (
          members.length > 0 && (
            <div key={title}>
              <h2>{title}</h2>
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
        <h2>Start a new game</h2>
        {(found?.more || folded.length > 0) && (
          <button type="button" class="button bare" onClick={() => setPages(pages + 1)}>
            Earlier games
          </button>
        )}
        <button type="button" class="button bare" onClick={() => setHidden(!hidden)}>
          {hidden ? "Back to your tables" : "Hidden tables"}
        </button>
      </div>
    </section>
  );
}

function standing(table: ListedTable) {
  const { status, seats, won, asks } = table;
  const named = (chosen: (seat: number) => boolean) =>
    listed(seats.flatMap(({ name }, seat) => (chosen(seat) ? (name ?? "an open seat") : [])));
  if (status === "over" && table.marks.includes("branch")) return "Practice is over";
  if (status === "over") return won === null ? "No result" : won ? "You won" : "Game over";
  if (table.invited) return `${named((seat) => seat === table.host) || "A friend"} invites you`;
  if (table.your_turn) return "Your move";
  if (isWaitingForYou(table)) return "A question for you";
  if (asks.includes("minded")) return "A bot minds your seat";
  if (status === "waiting")
    return seats.some((seat) => seat.declined) ? "An invitation was declined" : "Not started";
  return `${named((seat) => table.to_act.includes(seat))} to move`;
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
  const others = seats.flatMap((seat, i) => (i === yours[0] ? [] : (seat.name ?? [])));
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
          <small>{others.length > 0 ? <bdi>with {listed(others)}</bdi> : "on your own"}</small>
          <small>
            <em>{standing(table)}</em> · {ago(table.updated_at)}
            {marks.length > 0 && (
              <span title={whyUnrated(table)}>
                {" "}
                · {onlyLosses(table) ? "with help" : "unrated"}
              </span>
            )}
          </small>
        </span>
      </a>
      <div class="row">
        {table.invited ? (
          <>
            <button type="button" class="button primary" onClick={accept}>
              Accept
            </button>
            <button type="button" class="button bare" aria-label="Decline" onClick={decline}>
              <Icon name="close" size={16} />
            </button>
          </>
        ) : (
          <>
            {table.status === "over" && (
              <a class="button bare" href={page(`replay/${id}`)} aria-label={`Replay ${name}`}>
                <Icon name="play" size={16} />
              </a>
            )}
            {table.only_yours && hidden && (
              <Confirm
                class="bare"
                label="Delete this table"
                warning="The game and its replay go for good. A result stays in your record."
                onConfirm={remove}
              >
                Delete
              </Confirm>
            )}
            <button
              type="button"
              class="button bare"
              aria-label={`${hidden ? "Show" : "Hide"} ${name}`}
              onClick={hide}
            >
              {hidden ? "Show" : <Icon name="close" size={16} />}
            </button>
          </>
        )}
      </div>
    </li>
  );
}
