import { useCues } from "../../kit";
import { ActionCard } from "./ActionCard";
import { CardTabs, useShownCard } from "./CardTabs";
import { cues } from "./cues";
import { Desk } from "./Desk";
import { Faction } from "./Faction";
import { Legend } from "./Legend";
import type { Props } from "./props";
import { Realm } from "./Realm";
import { useMarch } from "./useMarch";

export function Table(props: Props) {
  const { view, catalog } = props;
  const march = useMarch(props);
  const [shown, show] = useShownCard(props, march);
  useCues(props.events, cues(catalog));
  return (
    <div class={`tek-table tek-cards-${Math.max(3, view.cards.length)}`}>
      <ActionCard {...props} />
      <div class="tek-desk panel" data-anchor="desk">
        <Desk {...props} march={march} />
        <Faction {...props} />
        <Legend catalog={catalog} />
      </div>
      <CardTabs {...props} {...{ march, shown, show }} />
      {view.cards.map(({ map }, card) => (
        <Realm key={map} {...props} card={card} march={march} shown={card === shown} />
      ))}
    </div>
  );
}
