import { Flavour, lines, MoveButton, say, type Tags, tip, useLook, useTarget } from "../../kit";
import { CardArt } from "./CardArt";
import { Sign } from "./symbols";
import type { Option, Props } from "./types";
import type { CardInfo, Offer } from "./types.gen";
import { t } from "./words";

const unseen: Tags[string] = (words) => <span class="visually-hidden">{words}</span>;

export function Market({ view, catalog, moves, seat }: Props) {
  const sweep = moves.find((move) => move.verb === "sweep");
  const discards = view.discards.map((id) => catalog.cards[id].name);
  const { top } = view;
  const shopping = view.asked === "buy" && view.deciding === seat;
  const deck = lines(
    t("market-deck", { count: view.deck }),
    top && t("market-seen", { card: catalog.cards[top.card].name }),
    discards.length ? t("market-discards", { cards: discards }) : t("market-no-discards"),
  );
  const card = (offer: Offer, note?: string) => (
    <Card
      key={offer.card}
      {...{ offer, note }}
      card={catalog.cards[offer.card]}
      plays={moves.find((move) => move.card === offer.card)}
    />
  );
  return (
    <section class="kot-market" data-spot="market" data-anchor="market" aria-label={t("market")}>
      <div class="kot-cards">
        {view.market.map((offer, slot) =>
          offer ? (
            card(offer, offer.fresh ? t("market-fresh") : undefined)
          ) : (
            <div key={slot} class="kot-card empty" />
          ),
        )}
        {top && shopping && card(top, t("market-top"))}
      </div>
      <footer data-spot="sweep">
        <span class="kot-deck" data-anchor="deck" {...tip(deck)}>
          {view.deck}
        </span>
        <MoveButton
          plays={sweep}
          tip={lines(t("move-sweep"), t("move-sweep.detail"))}
          why={t("market-sweep.why", { energy: catalog.sweep_price })}
        >
          {t.rich("market-sweep", { price: () => <Price energy={catalog.sweep_price} /> })}
        </MoveButton>
      </footer>
    </section>
  );
}

export function Price({ energy }: { energy: number }) {
  return (
    <span class="kot-price">
      {t.rich("price", { sign: () => <Sign name="energy" size={13} />, unseen }, { energy })}
    </span>
  );
}

/** What sort of thing it is, in a word and in a sentence. */
export function sortOf({ sort, keep, lasts }: CardInfo) {
  const id = lasts
    ? (`lasts-${lasts}` as const)
    : sort === "costume"
      ? "market-costume"
      : keep
        ? "market-keep"
        : "market-now";
  return [t(id), t(`${id}.help`)];
}

interface CardProps {
  card: CardInfo;
  offer: Offer;
  plays?: Option;
  note?: string;
}

function Card({ card, offer, plays, note }: CardProps) {
  const target = useTarget();
  const [sort, lasts] = sortOf(card);
  const { flavour } = useLook()(card.kind);
  const price = () => <Price energy={offer.price} />;
  const title = t("priced", { what: plays?.label ?? card.name, energy: offer.price });
  return (
    <div
      class="kot-card"
      data-anchor={`card:${offer.card}`}
      {...target({
        plays,
        confirm: true,
        label: t("market-offer", { title, text: card.text }),
        tip: plays
          ? lines(title, flavour, plays.detail || lasts)
          : lines(title, card.text, flavour, lasts),
        why: offer.obstacle,
        worded: true,
      })}
    >
      <CardArt card={card} />
      {plays ? t.rich("market-buy", { unseen, price }) : price()}
      <div>
        <b>{say(card.name)}</b>
        <p>{say(card.text)}</p>
        <Flavour id={card.kind} />
        <small>{[sort, note].filter(Boolean).join(" · ")}</small>
      </div>
    </div>
  );
}
