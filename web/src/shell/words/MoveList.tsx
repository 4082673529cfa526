import { Fragment } from "preact";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import type { GameModule, TableProps } from "../../kit/game";
import { t } from "../../kit/messages";
import { useChoice, useTable } from "../../kit/table";
import { type Listed, listed, matching } from "./moves";
import "./words.css";

interface Props {
  table: TableProps<unknown, unknown, unknown>;
  explain: GameModule["explain"];
  onPlayed?: () => void;
}

export const focusMoves = () => document.querySelector<HTMLElement>(".move-list input")?.focus();

/** Every legal move. Its field stays from one decision to the next, and keeps the focus. */
export function MoveList({ table, explain, onPlayed }: Props) {
  const { seats, plan, play } = useTable();
  const [query, setQuery] = useChoice("");
  const [field, list, id] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null), useId()];
  const all = useMemo(() => listed(table, explain, seats), [table.moves, seats]);
  const found = matching(all, query);
  // A move that leaves no line in the log is confirmed here.
  const sent = useRef("");
  const [unlogged, setUnlogged] = useState("");
  useEffect(() => {
    setUnlogged(table.events.some(({ text }) => text) ? "" : sent.current);
    sent.current = "";
  }, [table.view]);
  const choose = ({ move, label }: Listed) => {
    sent.current = label;
    setUnlogged("");
    field.current?.focus();
    setQuery("");
    play(move.name);
    onPlayed?.();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (query.trim() && found.length === 1) choose(found[0]);
    else list.current?.querySelector("button")?.focus();
  };
  const [only] = found;
  return (
    <div class="move-list" ref={list}>
      <form onSubmit={submit}>
        <label>
          {t("moves-find")}
          <input
            ref={field}
            autocomplete="off"
            autocapitalize="off"
            enterkeyhint="go"
            aria-describedby={id}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        </label>
        <small id={id}>{t("moves-count", { count: all.length })}</small>
        <p role="status">
          {query.trim()
            ? t("moves-found", { count: found.length, move: only?.label, more: only?.more ?? "" })
            : unlogged && t("moves-played", { move: unlogged })}
        </p>
      </form>
      {[...new Set(found.map(({ group }) => group))].map((group) => (
        <Fragment key={group}>
          {group && <h3>{group}</h3>}
          <ul>
            {found
              .filter((each) => each.group === group)
              .map((each) => (
                <li key={each.move.name}>
                  <button type="button" class="button" onClick={() => choose(each)}>
                    <b>
                      {t("moves-numbered", { number: each.number, move: each.label })}
                      {each.move.name === plan[0]?.move.name && ` ${t("moves-suggested")}`}
                    </b>{" "}
                    {each.more}
                  </button>
                </li>
              ))}
          </ul>
        </Fragment>
      ))}
    </div>
  );
}
