import type { GameModule, TableProps } from "../../kit/game";
import { t } from "../../kit/messages";
import { who } from "../../kit/outline";
import { useTable } from "../../kit/table";
import { Prose } from "../Prose";
import { MoveList } from "./MoveList";
import { Outline } from "./Outline";
import { plainOutline } from "./plainOutline";

/** A game's table as a page of text, in place of its drawing. */
export function WordsTable(props: {
  module: GameModule;
  table: TableProps<unknown, unknown, unknown>;
}) {
  const { module, table } = props;
  const { seats, headStart, prompt, past } = useTable();
  const { seat, toAct, decision } = table;
  const company = seats.map(({ bot, away }, each) =>
    t.message("words-seat", {
      name: who(each),
      kind: each === seat ? "you" : bot ? "bot" : away === "resigned" ? away : away && "away",
      acts: toAct.includes(each),
    }),
  );
  const ahead = headStart && { name: who(headStart.seat), points: headStart.points };
  return (
    <div class="words-table">
      {seat !== null && (past || prompt) && (
        <section aria-label={t("moves")}>
          <h2>{t("moves")}</h2>
          {decision && (
            <p>
              <Prose text={decision.text} />
            </p>
          )}
          <MoveList table={table} explain={module.explain} />
        </section>
      )}
      <Outline
        parts={[
          ...(module.outline?.(table) ?? [plainOutline(t.message("plain-table"), table.view)]),
          {
            title: t.message("words-seats"),
            lines: [...company, ahead && t.message("head-start-rule", ahead)],
          },
        ]}
      />
    </div>
  );
}
