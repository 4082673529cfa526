import type { Text, Tip, Tips } from "../../kit";
import type { Option, Props } from "./props";
import { t } from "./words";

const placing =
  (spot: string, uses: (move: Option) => unknown, text: Text) =>
  ({ moves }: Props): Tip | false =>
    moves.some((move) => move.kind === "place" && uses(move)) && { spot, text };

export const tips: Tips<Props> = {
  start: ({ catalog, view }) => ({
    // Under the calendar it would cover the cards to choose from, and beside it the table's buttons.
    spot: view.task === "governor" || view.task === "strips" ? "desk" : "calendar",
    text: t.message("tip-start", { years: catalog.years }),
  }),
  "start/province": { spot: "province", text: t.message("tip-start-province") },
  "decision:aid-good": { spot: "desk", text: t.message("tip-decision-aid-good") },
  "decision:influence": { spot: "hand", text: t.message("tip-decision-influence") },
  "decision:reward": { spot: "desk", text: t.message("tip-decision-reward") },
  "decision:build": { spot: "province", text: t.message("tip-decision-build") },
  "decision:second-build": { spot: "province", text: t.message("tip-decision-second-build") },
  "decision:reroll": { spot: "desk", text: t.message("tip-decision-reroll") },
  "decision:town-hall": { spot: "desk", text: t.message("tip-decision-town-hall") },
  "decision:recruit": ({ catalog }) => ({
    spot: "court",
    text: t.message(
      catalog.soldier_tokens.length > 0 ? "tip-decision-recruit.tokens" : "tip-decision-recruit",
    ),
  }),
  "decision:battle-reward": { spot: "desk", text: t.message("tip-decision-battle-reward") },
  "decision:battle-loss": { spot: "desk", text: t.message("tip-decision-battle-loss") },
  "decision:ability": ({ view }) => ({
    spot: "desk",
    text: t.message(view.realm ? "tip-decision-ability.cards" : "tip-decision-ability"),
  }),
  "decision:governor": { spot: "court", text: t.message("tip-decision-governor") },
  "decision:strips": { spot: "court", text: t.message("tip-decision-strips") },
  "decision:soldier-token": { spot: "desk", text: t.message("tip-decision-soldier-token") },
  "decision:payment": { spot: "desk", text: t.message("tip-decision-payment") },
  "decision:ability-mark": { spot: "court", text: t.message("tip-decision-mark") },
  "event:destiny": { spot: "destiny", text: t.message("tip-event-destiny") },
  "event:block": { spot: "court", text: t.message("tip-event-block") },
  "event:order": { spot: "order", text: t.message("tip-event-order") },
  "event:reward": { spot: "players", text: t.message("tip-event-reward") },
  "event:kings-reward": { spot: "calendar", text: t.message("tip-event-kings-reward") },
  "event:envoy": { spot: "calendar", text: t.message("tip-event-envoy") },
  "event:enemy": ({ view }) => ({
    spot: "army",
    text: t.message(view.realm?.pincer ? "tip-event-enemy.of-two" : "tip-event-enemy"),
  }),
  "event:invasion": { spot: "battle", text: t.message("tip-event-invasion") },
  "decision:influence/white": placing(
    "hand",
    (move) => move.dice?.some((die) => die.startsWith("w")),
    t.message("tip-white"),
  ),
  "decision:influence/token": placing("stock", (move) => move.token, t.message("tip-token")),
  "decision:influence/market": placing(
    "hand",
    (move) => move.shift && !move.helpers,
    t.message("tip-market"),
  ),
};
