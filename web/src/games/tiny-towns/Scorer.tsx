import { useEffect, useState } from "preact/hooks";
import { say, type ToolProps, useStored } from "../../kit";
import { explain } from "./Cards";
import { Building, number } from "./pieces";
import { lineName } from "./Score";
import { Contents, squareLabel, squareName } from "./Town";
import type { Card, Catalog, Scored } from "./types.gen";
import { t } from "./words";

type Cell = { card: Card; number: number | null } | null;

/** A town as the browser keeps it. */
interface Sheet {
  squares: ({ id: string; number: number | null } | null)[];
  /** A number, `ALONE`, or nothing until it is given. */
  rivalHalls: string;
}

const ALONE = "alone";
const BARE: Sheet = { squares: Array(16).fill(null), rivalHalls: "" };

/** The numbers that a card can take. A shrine cannot count more buildings than the town has. */
function numbersFor({ number }: Card, squares: Sheet["squares"]) {
  if (!number) return [];
  return range(
    number.least,
    number.counts_buildings ? squares.filter(Boolean).length : number.most,
  );
}

/** A number that was not given, or that no longer fits, is null: only the player knows it. */
function cellsOf({ squares }: Sheet, catalog: Catalog): Cell[] {
  return squares.map((square) => {
    const card = square && catalog.cards[square.id];
    if (!card) return null;
    return { card, number: numbersFor(card, squares).find((n) => n === square.number) ?? null };
  });
}

/** A missing number gets a stand-in, so that the other buildings can be scored meanwhile. */
function notation(cells: Cell[], rivalHalls: string): string {
  const words = cells.map((cell) => {
    if (!cell) return ".";
    const { id, number } = cell.card;
    return number ? `${id}:${cell.number ?? number.least}` : id;
  });
  const rows = [0, 4, 8, 12].map((start) => words.slice(start, start + 4).join(","));
  const compared = rivalHalls && rivalHalls !== ALONE;
  return [...rows, ...(compared ? [`neighbour feast halls: ${rivalHalls}`] : [])].join("\n");
}

const range = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, i) => least + i);

const Unanswered = () => (
  <option value="" disabled>
    {t("scorer-choose")}
  </option>
);

/** Scores a town from a real table: pick a building, then tap its squares. */
export function Scorer({ catalog, run }: ToolProps<Catalog>) {
  const [sheet, setSheet] = useStored("tiny-towns.scorer", BARE);
  const [brush, setBrush] = useState(Object.values(catalog.cards)[0]);
  const [tries, setTries] = useState(0);
  const [scored, setScored] = useState<{ text: string; result?: Scored; failure?: string }>();
  const cells = cellsOf(sheet, catalog);
  const feasting = cells.find((cell) => cell?.card.rivalry);
  const text = notation(cells, feasting ? sheet.rivalHalls : "");
  const { result, failure } = scored?.text === text ? scored : { result: null, failure: null };
  const unanswered = new Set(
    cells.flatMap((cell) => {
      const open = cell?.card.rivalry
        ? !sheet.rivalHalls
        : cell?.card.number && cell.number === null;
      return cell && open ? cell.card.id : [];
    }),
  );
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
      squares: sheet.squares.with(n, cell && { id: cell.card.id, number: cell.number }),
    });
  const tap = (n: number) =>
    put(n, cells[n]?.card === brush ? null : { card: brush, number: null });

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
        {cells.map(
          (cell, n) =>
            cell?.card.number && (
              <label key={n}>
                {t("scorer-number", {
                  card: cell.card.name,
                  square: squareName(n),
                  meaning: cell.card.number.meaning,
                })}
                <select
                  required
                  value={cell.number ?? ""}
                  onChange={(event) =>
                    put(n, { ...cell, number: Number(event.currentTarget.value) })
                  }
                >
                  <Unanswered />
                  {numbersFor(cell.card, sheet.squares).map((value) => (
                    <option key={value}>{value}</option>
                  ))}
                </select>
              </label>
            ),
        )}
        {feasting && (
          <label>
            {t("scorer-neighbour", { cards: feasting.card.plural })}
            <select
              required
              value={sheet.rivalHalls}
              onChange={(event) => setSheet({ ...sheet, rivalHalls: event.currentTarget.value })}
            >
              <Unanswered />
              <option value={ALONE}>{t("scorer-alone")}</option>
              {range(0, 15).map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        )}
        <button type="button" class="button" onClick={() => setSheet(BARE)}>
          {t("scorer-clear")}
        </button>
      </section>
    </div>
  );
}
