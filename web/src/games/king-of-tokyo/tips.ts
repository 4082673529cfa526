import type { Text, Tip, Tips } from "../../kit";
import type { Props } from "./types";
import { t } from "./words";

const at = (spot: string, text: Text): Tip => ({ spot, text });

export const tips: Tips<Props> = {
  start: ({ catalog }) => at("monsters", t.message("tip-start", { vp: catalog.winning_vp })),
  "decision:roll": at("dice", t.message("tip-roll")),
  "event:enter": at("tokyo", t.message("tip-event-enter")),
  "event:hit": at("tokyo", t.message("tip-event-hit")),
  "decision:yield": at("choices", t.message("tip-yield")),
  "decision:buy": ({ moves }) =>
    moves.some((move) => move.verb === "buy") && at("market", t.message("tip-buy")),
  "decision:buy/sweep": ({ moves, catalog }) =>
    moves.some((move) => move.verb === "sweep") &&
    at("sweep", t.message("tip-buy-sweep", { energy: catalog.sweep_price })),
  "event:tokens": at("monsters", t.message("tip-event-tokens")),
  "decision:heart": at("choices", t.message("tip-heart")),
  "decision:order": at("choices", t.message("tip-order")),
  "decision:modify": at("dice", t.message("tip-modify")),
  "decision:probe": at("dice", t.message("tip-probe")),
  "decision:jets": at("choices", t.message("tip-escape")),
  "decision:wings": at("choices", t.message("tip-defend")),
  "decision:save": at("choices", t.message("tip-save")),
  "decision:opportunist": at("market", t.message("tip-opportunist")),
  "decision:mimic-target": at("held", t.message("tip-mimic-target")),
  "decision:move-mimic": at("held", t.message("tip-move-mimic")),
  "decision:sell": at("held", t.message("tip-sell")),
  "decision:use": at("choices", t.message("tip-use")),
  "decision:freeze": at("choices", t.message("tip-freeze")),
  "decision:monster": at("offer", t.message("tip-monster")),
  "decision:costume": ({ catalog }) =>
    at("offer", t.message("tip-costume", { count: catalog.modules?.claws_to_steal ?? 0 })),
  "decision:evolve": ({ catalog }) =>
    at("offer", t.message("tip-evolve", { count: catalog.modules?.hearts_to_evolve ?? 0 })),
  "decision:roll/hand": ({ moves }) =>
    moves.some((move) => move.verb === "play") && at("hand", t.message("tip-hand")),
  "decision:play": at("choices", t.message("tip-play")),
  "decision:tile": at("offer", t.message("tip-tile")),
  "event:wickedness": at("monsters", t.message("tip-event-wickedness")),
  "event:cultists": at("monsters", t.message("tip-event-cultists")),
  "event:climb": at("monsters", t.message("tip-event-climb")),
  "event:berserk": at("monsters", t.message("tip-event-berserk")),
};
