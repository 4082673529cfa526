import { tip } from "../../kit";
import { Foe, Heap } from "./pieces";
import type { EnemyCard } from "./types.gen";

export function EnemyFace({ card, anchor }: { card: EnemyCard; anchor?: string }) {
  return (
    <div
      class="kb-enemy"
      data-anchor={anchor}
      {...tip(`${card.name}, strength ${card.strength}\n${card.text}`)}
    >
      <Foe kind={card.kind} />
      <b class="kb-number">{card.strength}</b>
      <b class="kb-name">{card.name}</b>
      <span class="kb-terms win">
        <small>Win</small>
        <Heap of={card.reward} />
      </span>
      <span class="kb-terms loss">
        <small>Lose</small>
        <Heap of={card.penalty} paid />
      </span>
    </div>
  );
}
