import type { Text, Tip, Tips } from "../../kit";
import type { Props } from "./props";
import { t } from "./words";

const at = (spot: string, text: Text): Tip => ({ spot, text });

export const tips: Tips<Props> = {
  start: ({ catalog }) => at("unclaimed", t.message("tip-start", { months: catalog.last_month })),
  "start/roads": at("player", t.message("tip-start-roads")),
  "decision:start": at("deck", t.message("tip-first-tile")),
  "decision:end-turn": at("end-turn", t.message("tip-end-turn")),
  "decision:build": at("deck", t.message("tip-build")),
  "decision:settle": at("settle", t.message("tip-settle")),
  "decision:claim": at("card", t.message("tip-claim")),
  "decision:ally": at("card", t.message("tip-ally")),
  "decision:short": at("card", t.message("tip-short")),
  "decision:blocked": at("deck", t.message("tip-blocked")),
  "decision:pass": at("deck", t.message("tip-pass")),
  "event:settle": at("village", t.message("tip-event-settle")),
  "event:promote": at("player", t.message("tip-event-promote")),
  "event:claim": at("calendar", t.message("tip-event-claim")),
  "event:ally": at("calendar", t.message("tip-event-ally")),
  "event:conquer": at("roll", t.message("tip-event-conquer")),
  "event:repel": at("roll", t.message("tip-event-repel")),
  "event:new-year": at("player", t.message("tip-event-new-year")),
  "event:anniversary": at("calendar", t.message("tip-event-anniversary")),
};
