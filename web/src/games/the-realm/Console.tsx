import {
  lines,
  Meeple,
  ofKind,
  SeatMark,
  seatName,
  tip,
  useTable,
  useTarget,
  withNames,
} from "../../kit";
import { type Props, plural } from "./props";

/** The calendar, between the two icons that end a turn. */
export function Console(props: Props) {
  return (
    <section class="rm-console panel" aria-label="Game Console">
      <h2>Game Console</h2>
      <TurnIcon {...props} owner={0} />
      <Calendar {...props} />
      <TurnIcon {...props} owner={1} />
    </section>
  );
}

function TurnIcon({ view, moves, seat, owner }: Props & { owner: number }) {
  const target = useTarget();
  const { seats } = useTable();
  const acting = view.active === owner && view.step !== "over";
  const [plays] = owner === seat ? ofKind(moves, "end-turn") : [];
  const yours = acting ? "Place your tile first." : "It is not your turn.";
  const props = target({
    plays,
    harmless: !moves.some((move) => move.site !== undefined),
    tip: plays ? undefined : `{${owner}}'s end-turn icon`,
    why: owner === seat ? yours : `Only {${owner}} can use it.`,
  });
  return (
    <div
      class={`rm-turn-icon ${acting ? "acting" : ""}`}
      data-spot={owner === seat ? "end-turn" : undefined}
      {...props}
    >
      <span>
        <Meeple seat={owner} size="72%" />
      </span>
      <b>{plays ? "End turn" : <bdi>{seatName(seats, owner)}</bdi>}</b>
    </div>
  );
}

function Calendar({ view, catalog }: Props) {
  const { seats } = useTable();
  const length = catalog.months_in_year;
  const left = view.sites.filter((site) => !site.claim).length;
  const due = (month: number) =>
    view.sites.flatMap(({ claim, kind, village }) => {
      if (!claim?.due_in || (claim.month - 1) % length !== month) return [];
      const { name, terms } = catalog.sites[kind];
      const gain = plural(terms.yearly, village ? "point" : "Villager");
      return [{ seat: claim.seat, text: `${name}: ${gain} for {${claim.seat}}.` }];
    });
  return (
    <div class="rm-calendar" data-spot="calendar" data-anchor="calendar">
      <b {...tip(lines(`Year ${view.year}, Month ${view.month_of_year}`, catalog.texts.calendar))}>
        Year {view.year}, Month {view.month_of_year}
      </b>
      <ol>
        {Array.from({ length }, (_, month) => {
          const texts = due(month).map(({ text }) => withNames(text, seats));
          if (month === 0) texts.unshift(catalog.texts.boost);
          const owners = [...new Set(due(month).map(({ seat }) => seat))].sort();
          return (
            <li
              key={month}
              aria-current={month + 1 === view.month_of_year ? "date" : undefined}
              data-tip={lines(
                `Month ${month + 1} of each year`,
                ...(texts.length ? texts : ["No anniversaries."]),
              )}
            >
              {month + 1}
              <span>
                {owners.map((seat) => (
                  <SeatMark key={seat} seat={seat} size={10} />
                ))}
              </span>
            </li>
          );
        })}
      </ol>
      <small data-spot="unclaimed">{plural(left, "site")} unclaimed</small>
    </div>
  );
}
