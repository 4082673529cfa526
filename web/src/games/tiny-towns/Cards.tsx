import { lines, say, type Target, useLook, useTarget } from "../../kit";
import { Building, groupOf, Pattern } from "./pieces";
import type { Card, Catalog } from "./types.gen";
import { colourName, resourceName, t } from "./words";

export const cardOf = (catalog: Catalog, id: string) => catalog.cards[id] as Card;

/** With each card's text as it holds for one who plays alone. */
export const alone = (catalog: Catalog): Catalog => ({
  ...catalog,
  cards: Object.fromEntries(
    Object.values(catalog.cards).map((card) => [
      card.id,
      { ...card, text: card.solo_text ?? card.text },
    ]),
  ),
});

/** Gives the tooltip of a card. */
export function useExplain() {
  const look = useLook();
  return (card: Card) =>
    lines(
      t("building-tip", { card: card.name, colour: colourName(card.colour), text: card.text }),
      look(card.id, groupOf(card)).flavour,
    );
}

/** The letters that a card has room for at its usual size. */
const ROOM = 80;

export const isWordy = (card: Card) => say(card.text).length > ROOM;

export const spoken = (card: Card) =>
  card.pattern
    .map((row) =>
      t("pattern-row", {
        cubes: row.map((cube) => (cube ? resourceName(cube) : t("pattern-gap"))),
      }),
    )
    .reduce((rows, next) => t("pattern-rows", { rows, next }));

interface Props {
  card: Card;
  target?: Target;
  /** A word beside the name, such as "secret". */
  note?: string;
  spot?: string;
}

export function BuildingCard({ card, target, note, spot }: Props) {
  const pattern = t("pattern-spoken", { rows: spoken(card) });
  const props = useTarget()({
    tip: useExplain()(card),
    // A card that is a button is named by the text on it.
    label: target ? "" : t("building-spoken", { card: card.name, text: card.text, pattern }),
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
      <b data-long={say(card.name).length > 11 ? "" : undefined}>
        {say(card.name)}
        {note && <small>{note}</small>}
      </b>
      <div class="tt-card-picture">
        <Building card={card} />
        <Pattern card={card} />
      </div>
      <p data-long={isWordy(card) ? "" : undefined}>{say(card.text)}</p>
      {target && <span class="visually-hidden">{pattern}</span>}
    </div>
  );
}
