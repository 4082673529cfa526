import { useEffect, useState } from "preact/hooks";
import { say, type ToolProps, useStored } from "../../kit";
import { Answer, range, Unanswered } from "./Answer";
import { useExplain } from "./Cards";
import { Building, number, Seed, Tree } from "./pieces";
import { lineName } from "./Score";
import { ALONE, BARE, type Cell, cellsOf, mostFor, notation, rivalsOf } from "./sheet";
import { Contents, squareLabel, squareName } from "./Town";
import type { Catalog, Scored } from "./types.gen";
import { t } from "./words";

const MODULES = ["fortune", "tiny-trees"] as const;

/** The catalog with these modules, and no other until it has come. */
function useCatalog(
  { catalog, catalogWith }: ToolProps<Catalog>,
  modules: string[],
  tries: number,
) {
  const [loaded, setLoaded] = useState<{ key: string; catalog?: Catalog; failure?: string }>();
  const key = modules.join();
  useEffect(() => {
    let wanted = key !== "";
    if (wanted) {
      catalogWith(modules).then(
        (catalog) => wanted && setLoaded({ key, catalog }),
        (error) => wanted && setLoaded({ key, failure: error.message }),
      );
    }
    return () => {
      wanted = false;
    };
  }, [key, tries]);
  if (key === "") return { catalog, ready: true };
  const ours = loaded?.key === key ? loaded : undefined;
  return {
    catalog: loaded?.catalog ?? catalog,
    ready: Boolean(ours?.catalog),
    lost: ours?.failure,
  };
}

/** Scores a town from a real table: pick a building, then tap its squares. */
export function Scorer(props: ToolProps<Catalog>) {
  const explain = useExplain();
  const { run } = props;
  const [sheet, setSheet] = useStored("tiny-towns.scorer", BARE);
  const [tries, setTries] = useState(0);
  const modules = sheet.modules ?? [];
  const { catalog, ready, lost } = useCatalog(props, modules, tries);
  /** A card's id, or null for the seed. */
  const [picked, setBrush] = useState<string | null>("");
  const sowing = picked === null && catalog.tree !== null;
  const brush = sowing ? null : (catalog.cards[picked ?? ""] ?? Object.values(catalog.cards)[0]);
  const [scored, setScored] = useState<{ text: string; result?: Scored; failure?: string }>();
  const cells = cellsOf(sheet, catalog);
  const compared = [...new Set(cells.flatMap((cell) => (cell?.card.rivalry ? cell.card : [])))];
  const text = notation(cells, compared, sheet, catalog);
  const richer = cells.flatMap((cell) => (cell?.card.compares_coins ? cell.card.id : []));
  const answer = ready && scored?.text === text ? scored : undefined;
  const [result, failure] = [answer?.result, lost ?? answer?.failure];
  const unanswered = new Set([
    ...cells.flatMap((cell) => (cell?.numbers.includes(null) ? cell.card.id : [])),
    ...compared.flatMap((card) => (rivalsOf(card, sheet) ? [] : card.id)),
    ...(typeof sheet.rivalCoins === "number" ? [] : richer),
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
  const sow = (n: number) =>
    setSheet({
      ...sheet,
      squares: sheet.squares.with(n, null),
      seed: sheet.seed === n && !cells[n] ? undefined : n,
    });
  const tap = (n: number) =>
    brush ? put(n, cells[n]?.card === brush ? null : { card: brush, numbers: [] }) : sow(n);
  const seeded = (n: number) => catalog.tree !== null && n === sheet.seed && !cells[n];
  const grown = result?.lines.some((line) => line.id === "tree");
  const toggle = (id: string) =>
    setSheet({ ...sheet, modules: MODULES.filter((m) => modules.includes(m) !== (m === id)) });

  return (
    <div class="tt-scorer">
      <div class="tt-scorer-town">
        <div class="tt-scorer-modules">
          {MODULES.map((id) => (
            <label key={id}>
              <input type="checkbox" checked={modules.includes(id)} onChange={() => toggle(id)} />
              {t(`module-${id}`)}
            </label>
          ))}
        </div>
        <p>{t.rich("scorer-brush", {}, { card: brush?.name ?? t("seed") })}</p>
        <div class="tt-town">
          {cells.map((cell, n) => (
            <button
              key={n}
              type="button"
              class="tt-square"
              aria-label={squareLabel(n, seeded(n) ? t("seed") : cell?.card.name)}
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
              {seeded(n) && (grown ? <Tree /> : <Seed />)}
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
            onClick={() => setBrush(card.id)}
          >
            <Building card={card} />
            {say(card.name)}
          </button>
        ))}
        {catalog.tree !== null && (
          <button
            type="button"
            data-colour="green"
            aria-pressed={sowing}
            onClick={() => setBrush(null)}
          >
            <Seed />
            {t("seed")}
          </button>
        )}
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
        {catalog.coins && (
          <Answer
            label={t("scorer-coins")}
            least={0}
            most={catalog.coins.most}
            value={sheet.coins ?? 0}
            set={(coins) => setSheet({ ...sheet, coins })}
          />
        )}
        {catalog.coins && richer.length > 0 && (
          <Answer
            label={t("scorer-neighbour-coins")}
            least={0}
            most={catalog.coins.most}
            value={sheet.rivalCoins ?? null}
            set={(rivalCoins) => setSheet({ ...sheet, rivalCoins })}
          />
        )}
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
        <button type="button" class="button" onClick={() => setSheet({ ...BARE, modules })}>
          {t("scorer-clear")}
        </button>
      </section>
    </div>
  );
}
