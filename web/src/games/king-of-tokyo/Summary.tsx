import { Steps } from "../../kit";
import { CardArt } from "./CardArt";
import { Monster } from "./Monster";
import { FaceDie, Sign } from "./symbols";
import type { Face } from "./types";
import type { Catalog } from "./types.gen";

const dice = (...faces: Face[]) =>
  faces.map((face, place) => <FaceDie key={place} face={face} size={36} />);
const monster = (seat: number, size = 80) => <Monster seat={seat} size={size} />;
const star = <Sign name="star" size={34} />;

export function Summary({ catalog }: { catalog: Catalog }) {
  const cards = ["extra-head", "fire-breathing", "skyscraper"]
    .filter((id) => id in catalog.cards)
    .map((id) => <CardArt key={id} card={catalog.cards[id]} />);
  const [ones, twos, threes] = catalog.triples;
  const steps = [
    {
      picture: dice("1", "2", "3", "energy", "claw", "heart"),
      title: `Roll up to ${catalog.rolls} times`,
      text: "Click the dice that you want to keep, and roll the rest again.",
    },
    {
      picture: [dice("3", "3", "3"), star, star, star],
      title: "Three of a number score",
      text: `Three 3s are ${threes} victory points (VP), three 2s are ${twos} and three 1s are ${ones}. Each further match adds ${catalog.further}.`,
    },
    {
      picture: [monster(0), dice("claw"), monster(1)],
      title: "Claws smash",
      text: "From outside you hit whoever is in Tokyo. From Tokyo you hit everyone outside.",
    },
    {
      picture: [monster(2), star, star],
      title: "Tokyo pays",
      text: `If it is empty you must enter, for ${catalog.entry_vp} VP. Start a turn there and score ${catalog.holding_vp} more.`,
    },
    {
      picture: [monster(5), dice("heart", "heart")],
      title: "Hearts heal, but not in Tokyo",
      text: "When claws hurt you in Tokyo you may yield, and your attacker has to go in.",
    },
    {
      picture: [dice("energy"), cards],
      title: "Energy buys cards",
      text: `Some act at once, and others stay with you. For ${catalog.sweep_price} energy you can sweep in three new ones.`,
    },
  ];
  const goal = `Be the first to ${catalog.winning_vp} victory points, or the last monster standing.`;
  return <Steps goal={goal} steps={steps} />;
}
