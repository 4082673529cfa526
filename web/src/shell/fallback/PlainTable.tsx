import { HeadStartTag, MoveButton, SeatTag, type TableProps, useTable } from "../../kit";
import { isMessage, t } from "../../kit/messages";
import { words } from "../games";
import { Prose } from "../Prose";
import "./plain.css";

/** The table for a game that brings none: its view laid out as panels, its moves as buttons. */
export function PlainTable({ view, moves }: TableProps<unknown, unknown, unknown>) {
  return (
    <div class="plain-table">
      <section
        class="plain-view"
        aria-label={t("plain-table")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so that the moves stay in sight
        tabIndex={0}
        data-pans="[data-live]"
      >
        <Value value={view} />
      </section>
      <div class="row">
        {moves.map((move) => (
          <MoveButton key={move.name} plays={move} primary />
        ))}
      </div>
    </div>
  );
}

function Value({ value }: { value: unknown }) {
  const { seats } = useTable();
  if (isMessage(value))
    return (
      <span class="plain-chip">
        <Prose text={value} />
      </span>
    );
  if (typeof value === "boolean")
    return <span class="plain-chip">{t("switch", { on: value })}</span>;
  if (value === null || typeof value !== "object")
    return <span class="plain-chip" translate={false}>{`${value ?? "–"}`}</span>;
  if (Array.isArray(value))
    return (
      <div class="row">
        {value.map((item, i) => (
          <Value key={i} value={item} />
        ))}
      </div>
    );
  return (
    <div class="row">
      {Object.entries(value).map(([key, item]) =>
        key === "seats" && Array.isArray(item) && item.length === seats.length ? (
          item.map((own, seat) => (
            <section key={seat} class="panel padded stack">
              <SeatTag seat={seat} />
              <HeadStartTag seat={seat} pinned />
              <Value value={own} />
            </section>
          ))
        ) : (
          <section key={key} class="panel padded">
            <h2 translate={false}>{words(key)}</h2>
            <Value value={item} />
          </section>
        ),
      )}
    </div>
  );
}
