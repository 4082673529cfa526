import { type Target, useTarget } from "../../kit";
import { Building, Pattern } from "./pieces";
import type { Card, Catalog } from "./types.gen";

export const cardOf = (catalog: Catalog, id: string) => catalog.cards[id] as Card;

export const explain = (card: Card) => `${card.name} (${card.colour})\n${card.text}`;

const spoken = (card: Card) =>
  card.pattern.map((row) => row.map((cube) => cube ?? "gap").join(", ")).join("; then ");

interface Props {
  card: Card;
  target?: Target;
  /** A word beside the name, such as "secret". */
  note?: string;
  spot?: string;
}

export function BuildingCard({ card, target, note, spot }: Props) {
  const pattern = `Pattern: ${spoken(card)}.`;
  const props = useTarget()({
    tip: explain(card),
    // A card that is a button is named by the text on it.
    label: target ? "" : `${card.name}. ${card.text} ${pattern}`,
    ...target,
  });
  return (
    <div
      class="tt-card"
      data-colour={card.colour}
      data-spot={spot ?? card.colour}
      data-anchor={`card:${card.id}`}
      {...props}
    >
      <b data-long={card.name.length > 11 ? "" : undefined}>
        {card.name}
        {note && <small>{note}</small>}
      </b>
      <div class="tt-card-picture">
        <Building card={card} />
        <Pattern card={card} />
      </div>
      <p>{card.text}</p>
      {target && <span class="visually-hidden">{pattern}</span>}
    </div>
  );
}
