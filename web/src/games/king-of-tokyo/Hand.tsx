// A seat's secret evolutions, and whatever else of the modules' it may use beside its decision.

import { lines, say, useLook, useTable, useTarget, withNames } from "../../kit";
import { CardArt } from "./CardArt";
import { Price, sortOf } from "./Market";
import { Sign } from "./symbols";
import type { Option, Props } from "./types";
import { t } from "./words";

export function Hand({ view, catalog, moves }: Props) {
  const target = useTarget();
  const look = useLook();
  const { seats } = useTable();
  const hand = view.extras?.hand ?? [];
  const playing = (id: string) => moves.find((m) => m.verb === "play" && m.using === id && !m.face);
  const others = moves.filter((move) => move.aside && move !== playing(move.using ?? ""));
  if (hand.length + others.length === 0) return null;

  const inHand = (id: string) => {
    const [card, plays] = [catalog.cards[id], playing(id)];
    return (
      <span
        key={id}
        class="kot-chip card secret"
        data-anchor={`card:${id}`}
        {...target({
          plays,
          confirm: true,
          worded: true,
          tip: lines(
            plays?.label ?? card.name,
            card.text,
            look(card.kind).flavour,
            sortOf(card)[1],
          ),
          why: t("hand-not-now"),
        })}
      >
        <CardArt card={card} />
        <span class="kot-card-name">{say(card.name)}</span>
      </span>
    );
  };
  const aside = (move: Option) => {
    const card = catalog.cards[move.using ?? ""];
    return (
      <span
        key={move.name}
        class={`kot-chip card ${move.brief ? "brief" : ""}`}
        {...target({
          plays: move,
          confirm: true,
          worded: true,
          tip: lines(move.label, move.detail),
        })}
      >
        <CardArt card={card} />
        <span class="kot-card-name">{withNames(move.brief ?? card.name, seats)}</span>
        {move.cost > 0 && <Price energy={move.cost} />}
      </span>
    );
  };
  return (
    <section class="kot-hand" data-spot="hand" data-anchor="hand" aria-label={t("hand")}>
      {hand.length > 0 && <Sign name="evolution" />}
      {hand.map(inHand)}
      {others.map(aside)}
    </section>
  );
}
