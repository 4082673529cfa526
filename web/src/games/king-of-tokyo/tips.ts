import type { Tip, Tips } from "../../kit";
import type { Props } from "./types";

const at = (spot: string, text: string): Tip => ({ spot, text });

export const tips: Tips<Props> = {
  start: ({ catalog }) =>
    at(
      "monsters",
      `You are a giant monster. The game ends when one has ${catalog.winning_vp} victory points (VP, the stars) or is the last with any life. That monster wins.`,
    ),
  "decision:roll": at(
    "dice",
    "Pick dice to keep them, and roll the rest while you have rolls left. Three of a number score, claws attack, hearts heal and bolts are energy.",
  ),
  "event:enter": at(
    "tokyo",
    "An empty Tokyo must be entered, and scores. Start a turn there and you score again, but hearts cannot heal you.",
  ),
  "event:hit": at(
    "tokyo",
    "Claws from outside hit the monster in Tokyo. Its claws hit everyone outside.",
  ),
  "decision:yield": at(
    "choices",
    "Stay for the VP, or yield so that you can heal. Three claws in a turn are common, so leave before your life gets that low.",
  ),
  "decision:buy": ({ moves }) =>
    moves.some((move) => move.verb === "buy") &&
    at(
      "market",
      "You can afford the glowing cards. Energy that you do not spend is saved for later.",
    ),
  "decision:buy/sweep": ({ moves, catalog }) =>
    moves.some((move) => move.verb === "sweep") &&
    at(
      "sweep",
      `Nothing you want, or can afford? For ${catalog.sweep_price} energy, Sweep discards these cards and turns up new ones. Or end your turn, and save up.`,
    ),
  "event:tokens": at(
    "monsters",
    "Poison costs life and shrinking costs dice, every turn. Outside Tokyo, a heart removes a token.",
  ),
  "decision:heart": at(
    "choices",
    "Your hearts have more than one use now. Choose for each in turn.",
  ),
  "decision:order": at(
    "choices",
    "Your claws may change what your hearts can do, so you choose the order.",
  ),
  "decision:modify": at(
    "dice",
    "Your cards can change a die before it counts. Pick a glowing die to see how.",
  ),
  "decision:probe": at("dice", "Pick the die that your rival needs most, and it is rolled again."),
  "decision:jets": at(
    "choices",
    "With Jets you decide before the hit lands. Yield, and it misses.",
  ),
  "decision:wings": at("choices", "Wings stop this hit and every other until the turn ends."),
  "decision:save": at(
    "choices",
    "This hit would finish you, but Rapid Healing can keep you alive.",
  ),
  "decision:opportunist": at(
    "market",
    "You may buy the card that was just turned up, though it is not your turn.",
  ),
  "decision:mimic-target": at(
    "held",
    "Pick any glowing card, and your Mimic will act just like it.",
  ),
  "decision:move-mimic": at("held", "For a fee, pick another card for your Mimic to copy."),
  "decision:sell": at("held", "Pick one of your cards to trade it back for its full cost."),
  "decision:freeze": at("choices", "Your three 1s have earned another turn, with one die fewer."),
};
