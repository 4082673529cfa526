import { useRef } from "preact/hooks";
import { seatName, useTable } from "../../kit";
import { CardArt } from "./CardArt";
import { happened, type Props } from "./types";

/** The card that someone else has just bought, held up over the board for a moment. */
export function Purchase({ events, catalog, seat }: Props) {
  const { seats, beat } = useTable();
  const shown = useRef<{ buyer: number; id: string; beat: number } | null>(null);
  const bought = happened(events, "buy", "card").at(-1);
  if (bought && bought.seat !== null && bought.seat !== seat)
    shown.current = { buyer: bought.seat, id: bought.card, beat };
  if (!shown.current) return null;
  const card = catalog.cards[shown.current.id];
  return (
    <div key={shown.current.beat} class="kot-purchase" aria-hidden="true">
      <div class="kot-card">
        <CardArt card={card} />
        <div>
          <small>{seatName(seats, shown.current.buyer)} buys</small>
          <b>{card.name}</b>
          <p>{card.text}</p>
        </div>
      </div>
    </div>
  );
}
