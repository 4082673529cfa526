import {
  lines,
  Meeple,
  ofKind,
  SeatMark,
  say,
  seatName,
  tip,
  useTable,
  useTarget,
  withNames,
} from "../../kit";
import type { Props } from "./props";
import { yearly } from "./standing";
import { t } from "./words";

/** The calendar, between the two icons that end a turn. */
export function Console(props: Props) {
  return (
    <section class="rm-console panel" aria-label={t("console")}>
      <h2>{t("console")}</h2>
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
  const yours = t(acting ? "refuse-build-first" : "console-icon.waiting");
  const props = target({
    plays,
    harmless: !moves.some((move) => move.site !== undefined),
    tip: plays ? undefined : t("console-icon", { seat: `{${owner}}` }),
    why: owner === seat ? yours : t("console-icon.theirs", { seat: `{${owner}}` }),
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
      <b>{plays ? t("move-end-turn") : <bdi>{seatName(seats, owner)}</bdi>}</b>
    </div>
  );
}

function Calendar({ view, catalog }: Props) {
  const { seats } = useTable();
  const length = catalog.months_in_year;
  const left = view.sites.filter((site) => !site.claim).length;
  const date = t("console-date", { year: view.year, month: view.month_of_year });
  const due = (month: number) =>
    view.sites.flatMap(({ claim, kind }) => {
      if (!claim?.due_in || (claim.month - 1) % length !== month) return [];
      const info = catalog.sites[kind];
      const text = t("console-month.due", {
        name: info.name,
        gain: yearly(info),
        seat: `{${claim.seat}}`,
      });
      return [{ seat: claim.seat, text }];
    });
  return (
    <div class="rm-calendar" data-spot="calendar" data-anchor="calendar">
      <b {...tip(lines(date, catalog.texts.calendar))}>{date}</b>
      <ol>
        {Array.from({ length }, (_, month) => {
          const texts = due(month).map(({ text }) => withNames(text, seats));
          if (month === 0) texts.unshift(say(catalog.texts.boost));
          const owners = [...new Set(due(month).map(({ seat }) => seat))].sort();
          return (
            <li
              key={month}
              aria-current={month + 1 === view.month_of_year ? "date" : undefined}
              data-tip={lines(
                t("console-month", { month: month + 1 }),
                ...(texts.length ? texts : [t("console-month.quiet")]),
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
      <small data-spot="unclaimed">{t("console-unclaimed", { count: left })}</small>
    </div>
  );
}
