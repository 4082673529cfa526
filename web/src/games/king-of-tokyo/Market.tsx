import { lines, MoveButton, tip, useTarget } from "../../kit";
import { CardArt } from "./CardArt";
import { Sign } from "./symbols";
import type { Option, Props } from "./types";
import type { CardInfo, Offer } from "./types.gen";

export function Market({ view, catalog, moves, seat }: Props) {
  const sweep = moves.find((move) => move.verb === "sweep");
  const discards = view.discards.map((id) => catalog.cards[id].name).join(", ");
  const { top } = view;
  const shopping = view.asked === "buy" && view.deciding === seat;
  const seen = top ? `\nYou saw ${catalog.cards[top.card].name} on top.` : "";
  const card = (offer: Offer, note?: string) => (
    <Card
      key={offer.card}
      {...{ offer, note }}
      card={catalog.cards[offer.card]}
      plays={moves.find((move) => move.card === offer.card)}
    />
  );
  return (
    <section
      class="kot-market"
      data-spot="market"
      data-anchor="market"
      aria-label="Power cards for sale"
    >
      <div class="kot-cards">
        {view.market.map((offer, slot) =>
          offer ? (
            card(offer, offer.fresh ? "Just turned up" : undefined)
          ) : (
            <div key={slot} class="kot-card empty" />
          ),
        )}
        {top && shopping && card(top, "Top of the deck")}
      </div>
      <footer data-spot="sweep">
        <span
          class="kot-deck"
          data-anchor="deck"
          {...tip(`${view.deck} cards in the deck${seen}\nDiscards: ${discards || "none"}.`)}
        >
          {view.deck}
        </span>
        <MoveButton
          plays={sweep}
          tip={"Sweep the market\nDiscard all three cards and turn up new ones."}
          why={`It takes ${catalog.sweep_price} energy, once your dice are resolved.`}
        >
          Sweep <Price energy={catalog.sweep_price} />
        </MoveButton>
      </footer>
    </section>
  );
}

export function Price({ energy }: { energy: number }) {
  return (
    <span class="kot-price">
      {energy}
      <Sign name="energy" size={13} />
      <span class="visually-hidden">energy</span>
    </span>
  );
}

interface CardProps {
  card: CardInfo;
  offer: Offer;
  plays?: Option;
  note?: string;
}

function Card({ card, offer, plays, note }: CardProps) {
  const target = useTarget();
  const lasts = card.keep ? "You keep it, and it goes on working." : "It acts at once.";
  const title = `${plays?.label ?? card.name} for ${offer.price} energy`;
  return (
    <div
      class="kot-card"
      data-anchor={`card:${offer.card}`}
      {...target({
        plays,
        confirm: true,
        label: `${title}. ${card.text}`,
        tip: plays ? lines(title, plays.detail || lasts) : lines(title, card.text, lasts),
        why: offer.obstacle,
        worded: true,
      })}
    >
      {plays && <span class="visually-hidden">Buy for </span>}
      <CardArt card={card} />
      <Price energy={offer.price} />
      <div>
        <b>{card.name}</b>
        <p>{card.text}</p>
        <small>{[card.keep ? "Keep" : "At once", note].filter(Boolean).join(" · ")}</small>
      </div>
    </div>
  );
}
