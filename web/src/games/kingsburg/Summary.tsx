import { Die, Steps } from "../../kit";
import { Gift } from "./Court";
import { Building, Foe, Glyph, PlayerDie, Portrait } from "./pieces";
import type { Catalog } from "./types.gen";

export function Summary({ catalog }: { catalog: Catalog }) {
  const dice = (...names: string[]) =>
    names.map((name) => <PlayerDie key={name} name={name} seat={0} size={44} />);
  const advisors = (...numbers: number[]) =>
    catalog.advisors
      .filter(({ number }) => numbers.includes(number))
      .map((card) => {
        return (
          <div key={card.id} class="kb-advisor kb-sample">
            <Portrait id={card.id} />
            <b class="kb-number">{card.number}</b>
            <Gift card={card} />
          </div>
        );
      });
  const steps = [
    {
      picture: dice("2", "3", "5"),
      title: "Roll",
      text: "In spring, summer and autumn everyone rolls three dice. The lowest total goes first.",
    },
    {
      picture: [...dice("3", "5"), <i key="to" class="kb-arrow" />, ...advisors(8)],
      title: "Sway the advisors",
      text: "Take turns to place dice that add up to a free advisor's number. A token adds 2.",
    },
    {
      picture: advisors(3, 10, 17),
      title: "Collect",
      text: "When all have passed, each advisor pays its visitor: goods, soldiers, points or a look at the enemy.",
    },
    {
      picture: catalog.buildings[0].map(({ id }) => <Building key={id} id={id} size={56} />),
      title: "Build",
      text: "Put up one building each season, from the left of a row. Buildings give points and powers.",
    },
    {
      picture: (["aid", "crown", "envoy"] as const).map((n) => (
        <Glyph key={n} name={n} size={52} />
      )),
      title: "The king's favours",
      text: "Whoever has built least gets a white die, and later the envoy. Whoever has built most gains VP.",
    },
    {
      picture: [
        <Glyph key="soldiers" name="soldiers" size={46} />,
        <Building key="walls" id="guard-tower" size={52} />,
        <Die key="king" value={4} size={40} />,
        <Foe key="foe" kind="goblins" size={72} />,
      ],
      title: "Survive the winter",
      text: "Soldiers, buildings and the king's die must beat the enemy, or you may lose goods, points or a building.",
    },
  ];
  return (
    <Steps
      goal={`Have the most victory points at the end of year ${catalog.years}.`}
      steps={steps}
    />
  );
}
