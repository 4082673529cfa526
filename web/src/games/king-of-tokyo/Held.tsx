// The cards that monsters keep.

import { Flavour, lines, SeatMark, say, useLook, useTarget } from "../../kit";
import { CardArt } from "./CardArt";
import type { Props } from "./types";
import type { CardInfo, Catalog, HeldCard } from "./types.gen";
import { t } from "./words";

type Shared = Pick<Props, "view" | "catalog" | "moves">;

export function describe({ card: id, copying, counters }: HeldCard, { cards }: Catalog) {
  const [card, copied] = [cards[id], copying ? cards[copying] : null];
  const text = lines(
    card.text,
    copied && t("held-copy.text", { copied: copied.name, text: copied.text }),
    counters > 0 && t("held-counters", { count: counters }),
  );
  const name = copied ? t("held-copy", { card: card.name, copied: copied.name }) : say(card.name);
  return { face: copied ?? card, name, text };
}

export function Held({ held, catalog, moves, owner }: Shared & { held: HeldCard; owner?: number }) {
  const target = useTarget();
  const { face, name, text } = describe(held, catalog);
  const plays = moves.find((move) => move.card === held.card);
  const label =
    plays && t("held-move", { verb: plays.verb, card: name, counters: held.counters || "" });
  const title = plays?.cost
    ? t("priced", { what: plays.label, energy: plays.cost })
    : (plays?.label ?? name);
  const { flavour } = useLook()(face.kind);
  const tip = lines(title, text, flavour, plays?.verb === "sell" && plays.detail);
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

interface FullProps {
  face: CardInfo;
  name: string;
  text: string;
  note?: string;
}

export function FullCard({ face, name, text, note }: FullProps) {
  return (
    <div class="kot-card">
      <CardArt card={face} />
      <div>
        <b>{name}</b>
        <p>{text}</p>
        <Flavour id={face.kind} />
        {note && <small>{note}</small>}
      </div>
    </div>
  );
}
