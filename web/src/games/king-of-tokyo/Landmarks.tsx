// The modules' pieces that stand in the city: the wickedness gauge and Tokyo Tower.

import { lines, SeatMark, Sheet, say, seatColor, tip, useTarget } from "../../kit";
import { FullCard } from "./Held";
import { Sign } from "./symbols";
import type { Props } from "./types";
import type { ModuleRules } from "./types.gen";
import { t } from "./words";

type Shared = Pick<Props, "view" | "catalog">;

export function Gauge({ view, rules, open }: Shared & { rules: ModuleRules; open: () => void }) {
  const target = useTarget();
  const marks = Array.from({ length: rules.most_wickedness + 1 }, (_, mark) => mark);
  return (
    <div
      class="kot-gauge"
      data-spot="gauge"
      data-anchor="gauge"
      {...target({ pick: open, quiet: true, worded: true, label: t("gauge.help") })}
    >
      <span class="visually-hidden">{t("gauge")}</span>
      <Sign name="wickedness" size={18} />
      {marks.map((mark) => (
        <span key={mark} class={rules.thresholds.includes(mark) ? "level" : ""}>
          {rules.thresholds.includes(mark) && <b>{mark}</b>}
          <i>
            {view.monsters.map(
              ({ gear, alive }, seat) =>
                alive && gear?.wickedness === mark && <SeatMark key={seat} seat={seat} size={11} />,
            )}
          </i>
        </span>
      ))}
    </div>
  );
}

/** The tiles that are still to be had. */
export function Tiles({ view, catalog }: Shared) {
  return view.extras?.tiles.map((id) => {
    const card = catalog.cards[id];
    const note = t("gauge-level", { level: card.level ?? 0 });
    return (
      <FullCard key={id} face={card} name={say(card.name)} text={say(card.text)} note={note} />
    );
  });
}

export function TileSheet({ close, ...props }: Shared & { close: () => void }) {
  return (
    <Sheet title={t("gauge")} onClose={close}>
      {props.view.extras?.tiles.length === 0 && <p>{t("gauge-empty")}</p>}
      <Tiles {...props} />
    </Sheet>
  );
}

/** Each level is painted in its holder's colour, and carries its mark. */
export function Tower({ view, catalog, rules, x }: Shared & { rules: ModuleRules; x: number }) {
  const height = 100 / rules.levels.length;
  const half = (y: number) => 3 + 27 * (y / 100) ** 1.7;
  return (
    <div class="kot-tower" style={{ "--x": x }} data-spot="tower" data-anchor="tower">
      {rules.levels.toReversed().map((id, place) => {
        const holder = view.monsters.findIndex(({ cards }) => cards.some((h) => h.card === id));
        const [top, foot] = [place * height, (place + 1) * height];
        const [a, b] = [half(top), half(foot)];
        const { name, text } = catalog.cards[id];
        const help = t("tower-help", { count: rules.ones_to_climb });
        return (
          <span key={id} data-anchor={`level:${id}`} {...tip(lines(name, text, help))}>
            <svg viewBox={`-32 ${top} 64 ${height}`} preserveAspectRatio="none" aria-hidden="true">
              <path
                d={`M${-a} ${top + 2}H${a}L${b} ${foot}H${-b}Z`}
                fill={holder < 0 ? "#e5483c" : seatColor(holder)}
              />
              <path d={`M${-a} ${top + 2}L${b} ${foot}M${a} ${top + 2}L${-b} ${foot}`} />
              <path d={`M${-a - 3} ${top + 2}H${a + 3}`} stroke-width="4" />
            </svg>
            {holder >= 0 && <SeatMark seat={holder} size={14} />}
          </span>
        );
      })}
    </div>
  );
}
