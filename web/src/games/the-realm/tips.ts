import type { Tips } from "../../kit";
import type { Props } from "./props";

const LESSONS: Record<string, [spot: string, text: string]> = {
  "start/roads": [
    "player",
    "Each turn you lay one road tile, then may claim a site that your road reaches. Sites cost people, and these are yours.",
  ],
  "decision:start": [
    "deck",
    "This is your tile. Pick it to turn it, then pick a glowing gate: one with sites close by.",
  ],
  "decision:end-turn": ["end-turn", "Pick your own icon on the Game Console to end your turn."],
  "decision:build": [
    "deck",
    "Glowing cells take the tile as it lies, and dashed ones need it turned. A star means that it would point at a site, which lets you claim it.",
  ],
  "decision:settle": [
    "settle",
    "You may now settle your Main Village in place of a tile: pick this icon, then a cell. It scores well and leads three ways on, so do it soon.",
  ],
  "decision:claim": [
    "card",
    "Your road points at a site. Claiming it costs people, and your road can then go on from any side of it.",
  ],
  "decision:ally": [
    "card",
    "A passive ally pays every year, so it is best early. An attack pays once and costs nothing if it works, so it is best late.",
  ],
  "decision:short": [
    "card",
    "You lack people for this site. With a Main Village, each + promotes a Villager. Your link lasts, but your rival may get here too.",
  ],
  "decision:blocked": [
    "deck",
    "Your road has no open end, so for this turn you may build beside any piece of yours, or start again at a free gate.",
  ],
  "decision:pass": [
    "deck",
    "There is nowhere left for you to build. You can still claim after you pass.",
  ],
  "event:settle": [
    "village",
    "Pick a Main Village to open its population panel. In yours, the + buttons promote Villagers to Hunters and Engineers.",
  ],
  "event:promote": ["player", "Promotion is free but final, so promote only what a claim needs."],
  "event:claim": [
    "calendar",
    "A resource brings Villagers in this month of every year. The marks on the calendar show whose anniversaries fall when.",
  ],
  "event:ally": [
    "calendar",
    "A passive ally scores in this month of every year, for as long as the game lasts.",
  ],
  "event:conquer": [
    "roll",
    "The roll was within the stake, so the village is taken and no Hunter is lost. The higher the stake, the safer.",
  ],
  "event:repel": [
    "roll",
    "The roll was over the stake, so those Hunters are lost. The village can be tried again next turn.",
  ],
  "event:new-year": [
    "player",
    "At each new year your population grows, but only if you have kept enough Villagers. Their count turns red when you have not.",
  ],
  "event:anniversary": [
    "calendar",
    "A passive ally has paid, and grown. It grows faster for each resource that its owner holds, and growth scores at the end.",
  ],
};

export const tips: Tips<Props> = {
  start: ({ catalog }) => ({
    spot: "unclaimed",
    text: `Score the most points by claiming the villages and resources around Mira. The game ends when every site is claimed or cut off, or else after ${catalog.last_month} months of one turn each.`,
  }),
  ...Object.fromEntries(
    Object.entries(LESSONS).map(([topic, [spot, text]]) => [topic, { spot, text }]),
  ),
};
