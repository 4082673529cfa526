import type { Tips } from "../../kit";
import type { Props } from "./props";

const LESSONS: Record<string, [spot: string, text: string]> = {
  "start/home": [
    "home",
    "This card is your home. It shows your map, your tower, your stock and your magic.",
  ],
  "decision:side": [
    "desk",
    "Pick a map. Mountains give ore, forests mana and plains food; a capital gives points.",
  ],
  "decision:faction": [
    "desk",
    "Each faction learns five abilities of its own. Point at one, or tap it once, to read them.",
  ],
  "decision:start": [
    "home",
    "Your meeples start in one region. Pick one that gives a resource, next to others that do.",
  ],
  "decision:stock": [
    "desk",
    "Ore pays for your tower, mana for magic and food for meeples. Take what you will spend first.",
  ],
  "decision:select": [
    "actions",
    "Select an action that you can use and your rivals cannot. The small marks show who could follow.",
  ],
  "decision:patrol": [
    "home",
    "You collect once for each region that you occupy, so spread out. Rivers block patrols.",
  ],
  "decision:quest": [
    "home",
    "A quest goes from the edge of one card to the edge of another. Moving onto a meeple starts a war.",
  ],
  "decision:build": [
    "desk",
    "Ore raises your tower. Each storey shows what the whole tower then scores.",
  ],
  "decision:research": [
    "magic",
    "Mana buys magic levels. Each one scores, and gives you an ability for good.",
  ],
  "decision:expand": [
    "home",
    "A new meeple joins one that is alone. It scores, and a pair cannot be attacked.",
  ],
  "decision:trade": [
    "desk",
    "Pick what to swap for what, then how much. It is always one for one.",
  ],
  "decision:second-patrol": ["home", "Your ability lets a second meeple patrol."],
  "decision:cost": [
    "desk",
    "Your ability lets you pay with another resource. Pick the mix that you can spare.",
  ],
  "decision:gain": [
    "desk",
    "These resources are yours to choose. What a full stock cannot hold is lost.",
  ],
  "decision:bid": [
    "war",
    "You pay your bid even if you lose. Look at the most that your rival can bid; the flag is free.",
  ],
  "decision:pay": ["desk", "Pick the mix that you can spare. There is no change."],
  "decision:leave": [
    "desk",
    "Retreating costs food for every meeple that you have. Otherwise this one is lost.",
  ],
  "decision:bandits": ["desk", "Give the bandits what you need least."],
  "decision:dragon": [
    "desk",
    "Pay as in a war to score the dragon, or flee and lose all your food.",
  ],
  "event:gain": [
    "stock",
    "On a rival's turn you follow their action or collect; if you cannot follow, you collect unasked. The small numbers show what you would collect.",
  ],
  "event:clear": [
    "actions",
    "All the shields were placed, so they come off and every action is free again.",
  ],
  "event:capture": ["lost-kingdom", "A captured neutral scores, and the next one costs less."],
  "event:peace": [
    "war",
    "Two white flags make allies, who share the region. A later war between them decides all that they share.",
  ],
  "event:trigger": [
    "round",
    "The game ends when this round's shields run out. Spend what you have, and get out of ruins.",
  ],
};

export const tips: Tips<Props> = {
  start: ({ catalog }) => ({
    spot: "points",
    text: `Score most with meeples, magic, tower and capitals. The game ends after the round in which anyone has ${catalog.max_population} meeples, a finished tower or all their magic; or else after ${catalog.idle_rounds} rounds without progress, or round ${catalog.max_rounds}.`,
  }),
  ...Object.fromEntries(
    Object.entries(LESSONS).map(([key, [spot, text]]) => [key, { spot, text }]),
  ),
};
