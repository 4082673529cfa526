import type { Tip } from "../../kit";

const LESSONS: Record<string, [spot: string, text: string]> = {
  start: [
    "province",
    "This is your province. Buildings bring most of your points, shown on their stars.",
  ],
  "decision:aid-good": [
    "desk",
    "Gold, wood and stone pay for buildings. Look at what the first of each row costs.",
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
    "army",
    "The bar shows your chances in the battle. Each recruit improves them, but goes home after the winter.",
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
    "court",
    "Everyone fights the same enemy, alone. It grows stronger each year, so build some defences.",
  ],
};

export const tips: Record<string, Tip> = Object.fromEntries(
  Object.entries(LESSONS).map(([topic, [spot, text]]) => [topic, { spot, text }]),
);
