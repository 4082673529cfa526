import { lines, Meeple, say, tip, useTarget } from "../../kit";
import { Glyph, type IconName } from "./pieces";
import type { Props } from "./props";
import { Destiny } from "./Realm";
import { t } from "./words";

const SIGNS: Record<string, IconName> = {
  "kings-aid": "aid",
  "kings-reward": "crown",
  "kings-envoy": "envoy",
  recruit: "soldiers",
};

export function Calendar(props: Props) {
  const { view, catalog, toAct } = props;
  const years = view.realm?.last_year ?? catalog.years;
  const target = useTarget();
  const now = catalog.phases.findIndex((phase) => phase.id === view.phase);
  const order = view.order.map((seat) => `{${seat}}`).join(", ");
  return (
    <header class="kb-calendar">
      <div class="kb-year" {...tip(t("year-of", { year: view.year, years }))}>
        <b key={view.year}>{t("year", { year: view.year })}</b>
        <span>
          {Array.from({ length: years }, (_, year) => (
            <i key={year} class={year < view.year ? "begun" : undefined} />
          ))}
        </span>
      </div>
      <Destiny {...props} />
      <ol class="kb-phases" data-spot="calendar">
        {catalog.phases.map(({ id, name, text }, i) => (
          <li key={id} class={i < now ? "past" : undefined} aria-current={i === now && "step"}>
            <span data-anchor={i === now ? "phase" : undefined} {...tip(lines(name, text))}>
              <Glyph name={SIGNS[id] ?? (id as IconName)} />
              <b>{say(name)}</b>
            </span>
          </li>
        ))}
      </ol>
      <div
        class="kb-order"
        data-spot="order"
        {...target({ tip: lines(catalog.terms.order, order) })}
        style={{ "--players": view.order.length }}
      >
        <b>{t("order-title")}</b>
        <span>
          {view.provinces.map((_, seat) => (
            <i
              key={seat}
              class={toAct.includes(seat) ? "acting" : undefined}
              style={{ "--place": view.order.indexOf(seat) }}
            >
              <Meeple seat={seat} size="100%" />
            </i>
          ))}
        </span>
      </div>
    </header>
  );
}
