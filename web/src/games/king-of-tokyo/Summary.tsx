import { lines, Steps, times } from "../../kit";
import { CardArt } from "./CardArt";
import { Monster } from "./Monster";
import { FaceDie, Sign, type SignName, WildDie } from "./symbols";
import type { Face } from "./types";
import type { Catalog } from "./types.gen";
import { t } from "./words";

const dice = (...faces: Face[]) =>
  faces.map((face, place) => <FaceDie key={place} face={face} size={36} />);
const monster = (kind: number, size = 80) => <Monster kind={kind} size={size} />;
const star = <Sign name="star" size={34} />;

const sign = (name: SignName) => <Sign name={name} size={40} />;
const alike = (count: number, face: Face) => dice(...times(Math.min(count, 4), face));

function moduleSteps({ modules: on, cards }: Catalog) {
  if (!on) return [];
  const art = (ids: string[]) => ids.slice(0, 2).map((id) => <CardArt key={id} card={cards[id]} />);
  const costumes = Object.keys(cards).filter((id) => cards[id].sort === "costume");
  return [
    on.hearts_to_evolve > 0 && {
      picture: [alike(on.hearts_to_evolve, "heart"), sign("evolution")],
      title: t("summary-evolve"),
      text: t("summary-evolve.text", { count: on.hearts_to_evolve }),
    },
    on.most_wickedness > 0 && {
      picture: [alike(3, "1"), sign("wickedness")],
      title: t("summary-wicked"),
      text: t("summary-wicked.text", {
        amounts: on.wickedness,
        levels: on.thresholds,
      }),
    },
    on.claws_to_steal > 0 && {
      picture: art(costumes),
      title: t("summary-costumes"),
      text: t("summary-costumes.text", { count: on.claws_to_steal }),
    },
    on.common.length > 0 && {
      picture: [alike(4, "2"), sign("cultist")],
      title: t("module-cultists"),
      text: lines(...on.common.map((id) => cards[id].text)),
    },
    on.levels.length > 0 && {
      picture: [alike(on.ones_to_climb, "1"), art(on.levels.slice(-1))],
      title: t("module-tower"),
      text: t("tower-help", { count: on.ones_to_climb }),
    },
    on.claws_to_rage > 0 && {
      picture: [alike(on.claws_to_rage, "claw"), <WildDie key="die" side={on.wild[2]} size={36} />],
      title: t("module-berserk"),
      text: t("summary-berserk", { count: on.claws_to_rage }),
    },
  ].filter((step) => step !== false);
}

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
  return <Steps goal={goal} steps={[...steps, ...moduleSteps(catalog)]} />;
}
