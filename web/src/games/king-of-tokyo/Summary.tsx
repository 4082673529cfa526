import { Steps } from "../../kit";
import { CardArt } from "./CardArt";
import { Monster } from "./Monster";
import { FaceDie, Sign } from "./symbols";
import type { Face } from "./types";
import type { Catalog } from "./types.gen";
import { t } from "./words";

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
      title: t("summary-roll", { count: catalog.rolls }),
      text: t("summary-roll.text"),
    },
    {
      picture: [dice("3", "3", "3"), star, star, star],
      title: t("summary-numbers"),
      text: t("summary-numbers.text", { ones, twos, threes, further: catalog.further }),
    },
    {
      picture: [monster(0), dice("claw"), monster(1)],
      title: t("summary-claws"),
      text: t("summary-claws.text"),
    },
    {
      picture: [monster(2), star, star],
      title: t("summary-tokyo"),
      text: t("summary-tokyo.text", { entry: catalog.entry_vp, holding: catalog.holding_vp }),
    },
    {
      picture: [monster(5), dice("heart", "heart")],
      title: t("summary-hearts"),
      text: t("summary-hearts.text"),
    },
    {
      picture: [dice("energy"), cards],
      title: t("summary-energy"),
      text: t("summary-energy.text", { energy: catalog.sweep_price }),
    },
  ];
  const goal = t("summary-goal", { vp: catalog.winning_vp });
  return <Steps goal={goal} steps={steps} />;
}
