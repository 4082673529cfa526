import { Count, Icon, SeatTag, tip, useTable } from "../../kit";
import { cardOf, explain } from "./Cards";
import { Building, Hammer, number } from "./pieces";
import type { Catalog, ScoreLine, TownView, View } from "./types.gen";

const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth"];

const lineName = (line: ScoreLine, catalog: Catalog) =>
  catalog.cards[line.id]?.name ?? "Empty squares";

interface Props {
  town: TownView;
  catalog: Catalog;
}

export function ScorePad({ town, catalog }: Props) {
  return (
    <section class="panel tt-score" data-spot="score" aria-label="Score by building">
      <ul>
        {town.score.map((line) => (
          <li key={line.id}>
            {line.id in catalog.cards ? <Building card={cardOf(catalog, line.id)} /> : <i />}
            <span>{lineName(line, catalog)}</span>
            <small>×{line.count}</small>
            <b>{number(line.points)}</b>
          </li>
        ))}
      </ul>
      <p>
        {town.place ? "Score" : "Score if it ended now"} <b>{number(town.total)}</b>
      </p>
    </section>
  );
}

/** The line above a town: whose it is, how it stands, and its score. */
export function Nameplate({ view, seat, town, catalog }: Props & { view: View; seat: number }) {
  const { seat: viewer } = useTable();
  const sums = town.score.map(
    (line) => `${lineName(line, catalog)} ×${line.count}: ${number(line.points)}`,
  );
  if (view.mode === "standard") sums.push(`Turns as Master Builder: ${town.turns}`);
  return (
    <header class="tt-nameplate" data-anchor={`player:${seat}`}>
      <SeatTag seat={seat} />
      {view.builder === seat && (
        <span {...tip("Master Builder")}>
          <Hammer />
        </span>
      )}
      {town.place && (
        <span {...tip(`This town is complete. It finished ${PLACES[town.place - 1]}.`)}>
          <Icon name="check" size={16} />
        </span>
      )}
      <span
        class="tt-total"
        data-spot={seat === viewer ? "score" : undefined}
        {...tip([`${number(town.total)} points`, ...sums].join("\n"))}
      >
        <Count value={town.total} />
      </span>
    </header>
  );
}

/** What lies beside a town: its watch's buildings, its cavern, and a monument never built. */
export function Belongings(props: Props & { seat?: number; monument?: boolean }) {
  const { town, catalog, seat, monument } = props;
  const unbuilt = monument && town.monument && !town.monument_built ? [town.monument] : [];
  const piece = (id: string, note: string) => (
    <span key={id} {...tip(`${explain(cardOf(catalog, id))}\n${note}`)}>
      <Building card={cardOf(catalog, id)} />
    </span>
  );
  return (
    <div class="tt-belongings">
      {unbuilt.map((id) => piece(id, "It was not built."))}
      {town.reserved.map((id) => piece(id, "Reserved on the watch."))}
      {town.cavern > 0 && (
        <span
          class="tt-cavern"
          data-anchor={`cavern:${seat}`}
          {...tip(
            `Cavern\nIt can take ${town.cavern} more of the cubes that others name, in place of a square.`,
          )}
        >
          {town.cavern}
        </span>
      )}
    </div>
  );
}

export function Ranks({ rank, catalog }: { rank: string; catalog: Catalog }) {
  return (
    <ol class="panel tt-ranks" aria-label="Ranks">
      {catalog.ranks.map(({ least, name }) => (
        <li key={name} aria-current={name === rank}>
          {name} <b>{least}+</b>
        </li>
      ))}
    </ol>
  );
}
