import { useEffect, useId, useState } from "preact/hooks";
import { say, type ToolProps, useStored } from "../../kit";
import { explain } from "./Cards";
import { Building, number } from "./pieces";
import { lineName } from "./Score";
import { Contents, squareLabel, squareName } from "./Town";
import type { Card, Catalog, Scored } from "./types.gen";
import { t } from "./words";

/** A number that was not given, or that no longer fits, is null: only the player knows it. */
type Answers = (number | null)[];
type Cell = { card: Card; numbers: Answers } | null;
type Question = Card["numbers"][number];

/** A town as the browser keeps it. */
interface Sheet {
  /** `number` answers a card's first question, and `more` any others. */
  squares: ({ id: string; number: number | null; more?: Answers } | null)[];
  /** By card: the neighbour's number, `ALONE`, or nothing until it is given. */
  rivals?: Record<string, string>;
  /** In a sheet that was kept when only one card could ask. */
  rivalHalls?: string;
}

const ALONE = "alone";
const BARE: Sheet = { squares: Array(16).fill(null) };
/** With more answers than this to choose from, one is typed. */
const LONGEST_LIST = 16;

/** A shrine cannot count more buildings than the town has. */
const mostFor = (question: Question, { squares }: Sheet) =>
  question.counts_buildings ? squares.filter(Boolean).length : question.most;

const rivalsOf = (card: Card, sheet: Sheet) => sheet.rivals?.[card.id] ?? sheet.rivalHalls ?? "";

function cellsOf(sheet: Sheet, catalog: Catalog): Cell[] {
  return sheet.squares.map((square) => {
    const card = square && catalog.cards[square.id];
    if (!card) return null;
    const given = [square.number, ...(square.more ?? [])];
    const numbers = card.numbers.map((question, i) => {
      const n = given[i] ?? Number.NaN;
      return Number.isInteger(n) && n >= question.least && n <= mostFor(question, sheet) ? n : null;
    });
    return { card, numbers };
  });
}

/** A missing number gets a stand-in, so that the other buildings can be scored meanwhile. */
function notation(cells: Cell[], compared: Card[], sheet: Sheet): string {
  const words = cells.map((cell) => {
    if (!cell) return ".";
    const numbers = cell.card.numbers.map(({ least }, i) => cell.numbers[i] ?? Math.max(least, 0));
    return [cell.card.id, ...numbers].join(":");
  });
  const rows = [0, 4, 8, 12].map((start) => words.slice(start, start + 4).join(","));
  const neighbour = compared
    .filter((card) => !["", ALONE].includes(rivalsOf(card, sheet)))
    .map((card) => `neighbour ${card.id}: ${rivalsOf(card, sheet)}`);
  return [...rows, ...neighbour].join("\n");
}

const range = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, i) => least + i);

const Unanswered = () => (
  <option value="" disabled>
    {t("scorer-choose")}
  </option>
);

interface AnswerProps {
  label: string;
  least: number;
  most: number;
  value: number | null;
  set: (value: number | null) => void;
}

function Answer({ label, least, most, value, set }: AnswerProps) {
  const id = useId();
  const read = (event: { currentTarget: { value: string } }) =>
    set(event.currentTarget.value === "" ? null : Number(event.currentTarget.value));
  return (
    <label for={id}>
      {label}
      {most - least > LONGEST_LIST ? (
        <input
          id={id}
          required
          type="number"
          min={least}
          max={most}
          value={value ?? ""}
          onChange={read}
        />
      ) : (
        <select id={id} required value={value ?? ""} onChange={read}>
          <Unanswered />
          {range(least, most).map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      )}
    </label>
  );
}

/** Scores a town from a real table: pick a building, then tap its squares. */
export function Scorer({ catalog, run }: ToolProps<Catalog>) {
  const [sheet, setSheet] = useStored("tiny-towns.scorer", BARE);
  const [brush, setBrush] = useState(Object.values(catalog.cards)[0]);
  const [tries, setTries] = useState(0);
  const [scored, setScored] = useState<{ text: string; result?: Scored; failure?: string }>();
  const cells = cellsOf(sheet, catalog);
  const compared = [...new Set(cells.flatMap((cell) => (cell?.card.rivalry ? cell.card : [])))];
  const text = notation(cells, compared, sheet);
  const { result, failure } = scored?.text === text ? scored : { result: null, failure: null };
  const unanswered = new Set([
    ...cells.flatMap((cell) => (cell?.numbers.includes(null) ? cell.card.id : [])),
    ...compared.flatMap((card) => (rivalsOf(card, sheet) ? [] : card.id)),
  ]);
  /** The last answer's lines keep their places while the next is on its way, but not their points. */
  const shown = (points: number, open: boolean) => (open ? "?" : result ? number(points) : "…");

  useEffect(() => {
    let wanted = true;
    run<Scored>(text).then(
      (result) => wanted && setScored({ text, result }),
      (error) => wanted && setScored({ text, failure: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [text, tries]);

  const put = (n: number, cell: Cell) =>
    setSheet({
      ...sheet,
      squares: sheet.squares.with(
        n,
        cell && { id: cell.card.id, number: cell.numbers[0] ?? null, more: cell.numbers.slice(1) },
      ),
    });
  const tap = (n: number) => put(n, cells[n]?.card === brush ? null : { card: brush, numbers: [] });

  return (
    <div class="tt-scorer">
      <div class="tt-scorer-town">
        <p>{t.rich("scorer-brush", {}, { card: brush.name })}</p>
        <div class="tt-town">
          {cells.map((cell, n) => (
            <button
              key={n}
              type="button"
              class="tt-square"
              aria-label={squareLabel(n, cell?.card.name)}
              onClick={() => tap(n)}
            >
              <Contents
                catalog={catalog}
                square={{
                  cube: null,
                  building: cell?.card.id ?? null,
                  held: [],
                  fed: cell && result?.unfed.includes(n) ? false : null,
                }}
              />
            </button>
          ))}
        </div>
      </div>

      <section class="tt-palette" aria-label={t("scorer-palette")}>
        {Object.values(catalog.cards).map((card) => (
          <button
            key={card.id}
            type="button"
            data-colour={card.colour}
            title={explain(card)}
            aria-pressed={card === brush}
            onClick={() => setBrush(card)}
          >
            <Building card={card} />
            {say(card.name)}
          </button>
        ))}
      </section>

      <section
        class="panel tt-score tt-scorer-sums"
        aria-label={t("scorer-sums")}
        aria-live="polite"
      >
        {failure && (
          <div class="tt-warning">
            <p>{failure}</p>
            <button type="button" class="button" onClick={() => setTries(tries + 1)}>
              {t("scorer-again")}
            </button>
          </div>
        )}
        <ul>
          {scored?.result?.lines.map((line) => (
            <li key={line.id}>
              <span>{lineName(line, catalog)}</span>
              <b>{shown(line.points, unanswered.has(line.id))}</b>
            </li>
          ))}
        </ul>
        {scored?.result && (
          <p>
            {t("scorer-total")} <b data-total>{shown(scored.result.total, unanswered.size > 0)}</b>
          </p>
        )}
        {unanswered.size > 0 && <small>{t("scorer-unanswered")}</small>}
        {cells.map((cell, n) =>
          cell?.card.numbers.map((question, i) => (
            <Answer
              key={`${n}:${i}`}
              label={t("scorer-number", {
                card: cell.card.name,
                square: squareName(n),
                meaning: question.meaning,
              })}
              least={question.least}
              most={mostFor(question, sheet)}
              value={cell.numbers[i]}
              set={(value) => put(n, { ...cell, numbers: cell.numbers.with(i, value) })}
            />
          )),
        )}
        {compared.map((card) => (
          <label key={card.id}>
            {t("scorer-neighbour", { cards: card.plural })}
            <select
              required
              value={rivalsOf(card, sheet)}
              onChange={(event) =>
                setSheet({
                  ...sheet,
                  rivals: { ...sheet.rivals, [card.id]: event.currentTarget.value },
                })
              }
            >
              <Unanswered />
              <option value={ALONE}>{t("scorer-alone")}</option>
              {range(0, 15).map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        ))}
        <button type="button" class="button" onClick={() => setSheet(BARE)}>
          {t("scorer-clear")}
        </button>
      </section>
    </div>
  );
}
