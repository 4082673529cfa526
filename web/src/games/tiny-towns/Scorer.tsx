import { useEffect, useState } from "preact/hooks";
import { type ToolProps, useStored } from "../../kit";
import { explain } from "./Cards";
import { Building, number } from "./pieces";
import { Contents, squareName } from "./Town";
import type { Card, Catalog, Scored } from "./types.gen";

type Cell = { card: Card; number: number | null } | null;

/** A town as the browser keeps it. */
interface Sheet {
  squares: ({ id: string; number: number | null } | null)[];
  rivalHalls: string;
}

const BARE: Sheet = { squares: Array(16).fill(null), rivalHalls: "" };

/** The numbers that a card can take. A shrine cannot count more buildings than the town has. */
function numbersFor({ number }: Card, squares: Sheet["squares"]) {
  if (!number) return [];
  return range(
    number.least,
    number.counts_buildings ? squares.filter(Boolean).length : number.most,
  );
}

function cellsOf({ squares }: Sheet, catalog: Catalog): Cell[] {
  return squares.map((square) => {
    const card = square && catalog.cards[square.id];
    if (!card) return null;
    const most = numbersFor(card, squares).at(-1);
    return { card, number: most === undefined ? null : Math.min(square.number ?? most, most) };
  });
}

function notation(cells: Cell[], rivalHalls: string): string {
  const words = cells.map((cell) =>
    cell ? cell.card.id + (cell.number === null ? "" : `:${cell.number}`) : ".",
  );
  const rows = [0, 4, 8, 12].map((start) => words.slice(start, start + 4).join(","));
  return [...rows, ...(rivalHalls ? [`neighbour feast halls: ${rivalHalls}`] : [])].join("\n");
}

const range = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, i) => least + i);

/** Scores a town from a real table: pick a building, then tap its squares. */
export function Scorer({ catalog, run }: ToolProps<Catalog>) {
  const [sheet, setSheet] = useStored("tiny-towns.scorer", BARE);
  const [brush, setBrush] = useState(Object.values(catalog.cards)[0]);
  const [tries, setTries] = useState(0);
  const [scored, setScored] = useState<Scored | string | null>(null);
  const cells = cellsOf(sheet, catalog);
  const feasting = cells.find((cell) => cell?.card.rivalry);
  const text = notation(cells, feasting ? sheet.rivalHalls : "");
  const result = typeof scored === "string" ? null : scored;

  useEffect(() => {
    let wanted = true;
    run<Scored>(text).then(
      (answer) => wanted && setScored(answer),
      (error) => wanted && setScored(error.message),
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
    put(n, cells[n]?.card === brush ? null : { card: brush, number: brush.number?.least ?? null });

  return (
    <div class="tt-scorer">
      <div class="tt-scorer-town">
        <p>
          Tap to add or remove: <b>{brush.name}</b>
        </p>
        <div class="tt-town">
          {cells.map((cell, n) => (
            <button
              key={n}
              type="button"
              class="tt-square"
              aria-label={`${squareName(n)}: ${cell?.card.name ?? "empty"}`}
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

      <section class="tt-palette" aria-label="Buildings">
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
            {card.name}
          </button>
        ))}
      </section>

      <section class="panel tt-score tt-scorer-sums" aria-label="Score" aria-live="polite">
        {typeof scored === "string" && (
          <div class="tt-warning">
            <p>{scored}</p>
            <button type="button" class="button" onClick={() => setTries(tries + 1)}>
              Score it again
            </button>
          </div>
        )}
        <ul>
          {Object.entries(result?.breakdown ?? {}).map(([name, points]) => (
            <li key={name}>
              <span>{name}</span>
              <b>{number(points)}</b>
            </li>
          ))}
        </ul>
        {result && (
          <p>
            Total <b data-total>{number(result.total)}</b>
          </p>
        )}
        {cells.map(
          (cell, n) =>
            cell?.card.number && (
              <label key={n}>
                {cell.card.name} at {squareName(n)}: {cell.card.number.meaning}
                <select
                  value={cell.number ?? 0}
                  onChange={(event) =>
                    put(n, { ...cell, number: Number(event.currentTarget.value) })
                  }
                >
                  {numbersFor(cell.card, sheet.squares).map((value) => (
                    <option key={value}>{value}</option>
                  ))}
                </select>
              </label>
            ),
        )}
        {feasting && (
          <label>
            Your right neighbour's {feasting.card.name.toLowerCase()}s
            <select
              value={sheet.rivalHalls}
              onChange={(event) => setSheet({ ...sheet, rivalHalls: event.currentTarget.value })}
            >
              <option value="">not given</option>
              {range(0, 15).map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        )}
        <button type="button" class="button" onClick={() => setSheet(BARE)}>
          Clear the town
        </button>
      </section>
    </div>
  );
}
