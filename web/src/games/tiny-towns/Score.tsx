import { Count, Icon, lines, SeatTag, say, type Text, tip, useTable } from "../../kit";
import { cardOf, useExplain } from "./Cards";
import { Chest } from "./Chest";
import { Building, Coin, Hammer, number, Tree } from "./pieces";
import type { Catalog, ScoreLine, TownView, View } from "./types.gen";
import { t } from "./words";

const isHeadStart = (line: ScoreLine) => line.id === "head_start";

export const lineName = (line: ScoreLine, catalog: Catalog) =>
  isHeadStart(line)
    ? t("part-head-start")
    : say(catalog.cards[line.id]?.name) || (t.maybe(`part-${line.id}`) ?? t("part-empty-squares"));

function LinePiece({ id, catalog }: { id: string; catalog: Catalog }) {
  if (id in catalog.cards) return <Building card={cardOf(catalog, id)} />;
  return id === "coins" ? <Coin /> : id === "tree" ? <Tree /> : <i />;
}

interface Props {
  town: TownView;
  catalog: Catalog;
}

/** Says why fewer coins score than the chest has. */
function food({ chest, score }: TownView) {
  const count = (chest?.coins ?? 0) - (score.find((line) => line.id === "coins")?.count ?? 0);
  return count > 0 && t("chest-food", { count });
}

export function ScorePad({ town, catalog }: Props) {
  const spent = food(town);
  return (
    <section class="panel tt-score" data-spot="score" aria-label={t("score-pad")}>
      <ul>
        {town.score.map((line) => (
          <li key={line.id}>
            <LinePiece id={line.id} catalog={catalog} />
            <span>{lineName(line, catalog)}</span>
            <small>{!isHeadStart(line) && `×${line.count}`}</small>
            <b>{number(line.points)}</b>
          </li>
        ))}
      </ul>
      {spent && <small>{spent}</small>}
      <p>
        {town.place ? t("score-final") : t("score-so-far")} <b>{number(town.total)}</b>
      </p>
    </section>
  );
}

/** The line above a town: whose it is, how it stands, and its score. */
export function Nameplate({ view, seat, town, catalog }: Props & { view: View; seat: number }) {
  const { seat: viewer } = useTable();
  const sums = town.score.map((line) =>
    t(isHeadStart(line) ? "score-line.uncounted" : "score-line", {
      name: lineName(line, catalog),
      count: line.count,
      points: number(line.points),
    }),
  );
  const spent = food(town);
  if (spent) sums.push(spent);
  if (view.mode === "standard") sums.push(t("score-turns", { count: town.turns }));
  return (
    <header class="tt-nameplate" data-anchor={`player:${seat}`}>
      <SeatTag seat={seat} />
      {view.builder === seat && (
        <span {...tip(t("master-builder"))}>
          <Hammer />
        </span>
      )}
      {town.place && (
        <span {...tip(t("town-finished", { place: town.place }))}>
          <Icon name="check" size={16} />
        </span>
      )}
      {town.chest && (
        <Chest
          chest={town.chest}
          catalog={catalog}
          seat={seat}
          spot={seat === viewer ? "chest" : undefined}
        />
      )}
      <span
        class="tt-total"
        data-spot={seat === viewer ? "score" : undefined}
        {...tip(lines(t("points", { count: town.total, figure: number(town.total) }), ...sums))}
      >
        <Count value={town.total} />
      </span>
    </header>
  );
}

/** What lies beside a town: its watch's buildings, its cavern, and a monument never built. */
export function Belongings(props: Props & { seat?: number; monument?: boolean }) {
  const explain = useExplain();
  const { town, catalog, seat, monument } = props;
  const unbuilt = monument && town.monument && !town.monument_built ? [town.monument] : [];
  const piece = (id: string, note: string) => (
    <span key={id} {...tip(`${explain(cardOf(catalog, id))}\n${note}`)}>
      <Building card={cardOf(catalog, id)} />
    </span>
  );
  return (
    <div class="tt-belongings">
      {unbuilt.map((id) => piece(id, t("belongings-unbuilt")))}
      {town.reserved.map((id) => piece(id, t("belongings-reserved")))}
      {town.cavern > 0 && (
        <span
          class="tt-cavern"
          data-anchor={`cavern:${seat}`}
          {...tip(t("belongings-cavern", { count: town.cavern }))}
        >
          {town.cavern}
        </span>
      )}
    </div>
  );
}

export function Ranks({ rank, catalog }: { rank: Text; catalog: Catalog }) {
  return (
    <ol class="panel tt-ranks" aria-label={t("ranks")}>
      {catalog.ranks.map(({ least, name }) => (
        <li key={least} aria-current={say(name) === say(rank)}>
          {say(name)} <b>{least}+</b>
        </li>
      ))}
    </ol>
  );
}
