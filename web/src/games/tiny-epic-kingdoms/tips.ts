import type { Tips } from "../../kit";
import type { Props } from "./props";
import { t } from "./words";

export const tips: Tips<Props> = {
  start: ({ catalog }) => ({
    spot: "points",
    text: t.message("tip-start", {
      meeples: catalog.max_population,
      idle: catalog.idle_rounds,
      rounds: catalog.max_rounds,
    }),
  }),
  "start/home": { spot: "home", text: t.message("tip-start-home") },
  "decision:side": { spot: "desk", text: t.message("tip-decision-side") },
  "decision:faction": { spot: "desk", text: t.message("tip-decision-faction") },
  "decision:start": { spot: "home", text: t.message("tip-decision-start") },
  "decision:stock": { spot: "desk", text: t.message("tip-decision-stock") },
  "decision:select": { spot: "actions", text: t.message("tip-decision-select") },
  "decision:patrol": { spot: "home", text: t.message("tip-decision-patrol") },
  "decision:quest": { spot: "home", text: t.message("tip-decision-quest") },
  "decision:build": { spot: "desk", text: t.message("tip-decision-build") },
  "decision:research": { spot: "magic", text: t.message("tip-decision-research") },
  "decision:expand": { spot: "home", text: t.message("tip-decision-expand") },
  "decision:trade": { spot: "desk", text: t.message("tip-decision-trade") },
  "decision:second-patrol": { spot: "home", text: t.message("tip-decision-second-patrol") },
  "decision:cost": { spot: "desk", text: t.message("tip-decision-cost") },
  "decision:gain": { spot: "desk", text: t.message("tip-decision-gain") },
  "decision:bid": { spot: "war", text: t.message("tip-decision-bid") },
  "decision:pay": { spot: "desk", text: t.message("tip-decision-pay") },
  "decision:leave": { spot: "desk", text: t.message("tip-decision-leave") },
  "decision:bandits": { spot: "desk", text: t.message("tip-decision-bandits") },
  "decision:dragon": { spot: "desk", text: t.message("tip-decision-dragon") },
  "event:gain": { spot: "stock", text: t.message("tip-event-gain") },
  "event:clear": { spot: "actions", text: t.message("tip-event-clear") },
  "event:capture": { spot: "lost-kingdom", text: t.message("tip-event-capture") },
  "event:peace": { spot: "war", text: t.message("tip-event-peace") },
  "event:trigger": { spot: "round", text: t.message("tip-event-trigger") },
};
