// The cards that monsters keep.
import { SeatMark, Sheet, seatName, useTable, useTarget } from "../../kit";
import { CardArt } from "./CardArt";
import type { Props } from "./types";
import type { Catalog, HeldCard } from "./types.gen";

type Shared = Pick<Props, "view" | "catalog" | "moves">;

function describe({ card: id, copying, counters }: HeldCard, { cards }: Catalog) {
  const [card, copied] = [cards[id], copying ? cards[copying] : null];
  const texts = [
    card.text,
    copied && `Now ${copied.name}: ${copied.text}`,
    counters > 0 && `${counters} counters left.`,
  ];
  const name = copied ? `${card.name}: ${copied.name}` : card.name;
  return { face: copied ?? card, name, text: texts.filter(Boolean).join("\n") };
}

export function Held({ held, catalog, moves, owner }: Shared & { held: HeldCard; owner?: number }) {
  const target = useTarget();
  const { face, name, text } = describe(held, catalog);
  const plays = moves.find((move) => move.card === held.card);
  const label = plays && `${plays.verb} ${name} ${held.counters || ""}`;
  const title = plays ? `${plays.label}${plays.cost ? ` for ${plays.cost} energy` : ""}` : name;
  const tip = [title, text, plays?.verb === "sell" && plays.detail].filter(Boolean).join("\n");
  return (
    <span
      class="kot-chip card"
      data-anchor={`card:${held.card}`}
      {...target({ plays, label, confirm: true, tip })}
    >
      <CardArt card={face} />
      <span class="kot-card-name">{name}</span> {held.counters > 0 && <b>{held.counters}</b>}
      {owner !== undefined && <SeatMark seat={owner} size={13} />}
    </span>
  );
}

/** On a phone, whose panels have no room for cards: those that can be chosen, or else one's own. */
export function Shelf({ seat, ...props }: Shared & Pick<Props, "seat">) {
  const all = props.view.monsters.flatMap(({ cards }, owner) =>
    cards.map((held) => ({ held, owner })),
  );
  const offered = all.filter(({ held }) => props.moves.some((move) => move.card === held.card));
  const shown = offered.length ? offered : all.filter(({ owner }) => owner === seat);
  return (
    <div class={`kot-shelf ${offered.length ? "offering" : ""}`} data-spot="held">
      {shown.map(({ held, owner }) => (
        <Held key={held.card} {...props} held={held} owner={owner === seat ? undefined : owner} />
      ))}
    </div>
  );
}

/** One monster's cards in full. */
export function Collection({
  view,
  catalog,
  owner,
  close,
}: Shared & { owner: number; close: () => void }) {
  const { seats } = useTable();
  const { name, cards } = view.monsters[owner];
  return (
    <Sheet title={`${name} (${seatName(seats, owner)})`} onClose={close}>
      {cards.length === 0 && <p>No cards.</p>}
      {cards.map((held) => {
        const { face, name, text } = describe(held, catalog);
        return (
          <div key={held.card} class="kot-card">
            <CardArt card={face} />
            <div>
              <b>{name}</b>
              <p>{text}</p>
            </div>
          </div>
        );
      })}
    </Sheet>
  );
}
