import { Meeple, tip, useTarget } from "../../kit";
import { Glyph, type IconName } from "./pieces";
import type { Props } from "./props";

const SIGNS: Record<string, IconName> = {
  "kings-aid": "aid",
  "kings-reward": "crown",
  "kings-envoy": "envoy",
  recruit: "soldiers",
};

export function Calendar({ view, catalog, toAct }: Props) {
  const target = useTarget();
  const now = catalog.phases.findIndex((phase) => phase.id === view.phase);
  const order = view.order.map((seat) => `{${seat}}`).join(", ");
  return (
    <header class="kb-calendar">
      <div class="kb-year" {...tip(`Year ${view.year} of ${catalog.years}`)}>
        <b key={view.year}>Year {view.year}</b>
        <span>
          {Array.from({ length: catalog.years }, (_, year) => (
            <i key={year} class={year < view.year ? "begun" : undefined} />
          ))}
        </span>
      </div>
      <ol class="kb-phases" data-spot="calendar">
        {catalog.phases.map(({ id, name, text }, i) => (
          <li key={id} class={i < now ? "past" : undefined} aria-current={i === now && "step"}>
            <span data-anchor={i === now ? "phase" : undefined} {...tip(`${name}\n${text}`)}>
              <Glyph name={SIGNS[id] ?? (id as IconName)} />
              <b>{name}</b>
            </span>
          </li>
        ))}
      </ol>
      <div
        class="kb-order"
        data-spot="order"
        {...target({ tip: `${catalog.terms.order}\n${order}` })}
        style={{ "--players": view.order.length }}
      >
        <b>Order</b>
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
