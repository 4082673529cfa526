import { lines, say, tip, useLook } from "../../kit";
import { Foe, Heap } from "./pieces";
import type { EnemyCard } from "./types.gen";
import { t } from "./words";

export function EnemyFace({ card, anchor }: { card: EnemyCard; anchor?: string }) {
  const look = useLook();
  return (
    <div
      class="kb-enemy"
      data-anchor={anchor}
      {...tip(
        lines(
          t("foe-title", { enemy: card.name, strength: card.strength }),
          card.text,
          look(card.id, "enemies").flavour,
        ),
      )}
    >
      <Foe id={card.id} kind={card.kind} />
      <b class="kb-number">{card.strength}</b>
      <b class="kb-name">{say(card.name)}</b>
      <span class="kb-terms win">
        <small>{t("foe-reward")}</small>
        <Heap of={card.reward} />
      </span>
      <span class="kb-terms loss">
        <small>{t("foe-penalty")}</small>
        <Heap of={card.penalty} paid />
      </span>
    </div>
  );
}
