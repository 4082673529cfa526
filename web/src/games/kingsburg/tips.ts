import type { Tips } from "../../kit";
import type { Option, Props } from "./props";

const LESSONS: Record<string, [spot: string, text: string]> = {
  "start/province": [
    "province",
    "This is your province. Buildings bring most of your points, shown on their stars.",
  ],
  "decision:aid-good": [
    "desk",
    "Gold, wood and stone pay for buildings. The king gives you one to start with, and your dice will bring more. Hint suggests a choice at any time.",
  ],
  "decision:influence": [
    "hand",
    "Select one die or several, then the advisor with that number. Dice that are left can visit another on your next turn.",
  ],
  "decision:reward": [
    "desk",
    "This advisor lets you choose. A small building on a choice means that you could then afford it.",
  ],
  "decision:build": [
    "province",
    "You can afford the glowing buildings. Try to build every season: there are only three a year.",
  ],
  "decision:second-build": [
    "province",
    "The envoy lets you build again now. If you keep it, it can open an occupied advisor instead.",
  ],
  "decision:reroll": ["desk", "A building lets you reroll. The new dice stand, even if worse."],
  "decision:town-hall": ["desk", "Points for a good are a fair deal, unless you need it to build."],
  "decision:recruit": [
    "court",
    "Winter is next. The dice under each enemy show which rolls would win. Each recruit helps, but goes home after the winter.",
  ],
  "decision:battle-reward": ["desk", "You have won the battle, and may pick your loot."],
  "decision:battle-loss": ["desk", "Give up the goods that your next building does not need."],
  "event:block": ["court", "With two players, grey dice close some advisors each season."],
  "event:order": [
    "order",
    "The lowest roll places first. Look at your rivals' dice, and take a contested advisor early.",
  ],
  "event:reward": [
    "players",
    "Everyone has passed, so the advisors pay, from the lowest number up.",
  ],
  "event:kings-reward": ["calendar", "After spring, the king gives VP for the most buildings."],
  "event:envoy": [
    "calendar",
    "After summer, the player with the fewest buildings gets the envoy: a visit to an occupied advisor, or a second building.",
  ],
  "event:enemy": ["army", "You have looked at this winter's enemy, so your odds are now exact."],
  "event:invasion": [
    "battle",
    "Everyone fights the same enemy, alone. It grows stronger each year, so build some defences.",
  ],
};

const placing =
  (spot: string, uses: (move: Option) => unknown, text: string) =>
  ({ moves }: Props) =>
    moves.some((move) => move.kind === "place" && uses(move)) && { spot, text };

export const tips: Tips<Props> = {
  start: ({ catalog }) => ({
    spot: "calendar",
    text: `The game ends after the winter of year ${catalog.years}, and the most victory points (VP) win. Each year has three seasons to build in, then a battle.`,
  }),
  ...Object.fromEntries(
    Object.entries(LESSONS).map(([topic, [spot, text]]) => [topic, { spot, text }]),
  ),
  "decision:influence/white": placing(
    "hand",
    (move) => move.dice?.some((die) => die.startsWith("w")),
    "A white die adds to your coloured dice, but can never visit an advisor without one of them.",
  ),
  "decision:influence/token": placing(
    "stock",
    (move) => move.token,
    "A +2 token adds 2 to one group of dice. Advisors that need it show the token, and you are asked before it is spent.",
  ),
  "decision:influence/market": placing(
    "hand",
    (move) => move.shift,
    "Once a season, your market lets a group of dice reach the advisor one above or below its total. Those advisors show +1 or −1.",
  ),
};
