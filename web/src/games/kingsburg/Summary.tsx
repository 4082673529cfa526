import { Die, Steps } from "../../kit";
import { Gift } from "./Court";
import { Building, Foe, Glyph, PlayerDie, Portrait } from "./pieces";
import type { Catalog } from "./types.gen";
import { t } from "./words";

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
      title: t("summary-roll"),
      text: t("summary-roll.text"),
    },
    {
      picture: [...dice("3", "5"), <i key="to" class="kb-arrow" />, ...advisors(8)],
      title: t("summary-sway"),
      text: t("summary-sway.text"),
    },
    {
      picture: advisors(3, 10, 17),
      title: t("summary-collect"),
      text: t("summary-collect.text"),
    },
    {
      picture: catalog.buildings[0].map(({ id }) => <Building key={id} id={id} size={56} />),
      title: t("summary-build"),
      text: t("summary-build.text"),
    },
    {
      picture: (["aid", "crown", "envoy"] as const).map((n) => (
        <Glyph key={n} name={n} size={52} />
      )),
      title: t("summary-favours"),
      text: t("summary-favours.text"),
    },
    {
      picture: [
        <Glyph key="soldiers" name="soldiers" size={46} />,
        <Building key="walls" id="guard-tower" size={52} />,
        <Die key="king" value={4} size={40} />,
        <Foe key="foe" kind="goblins" size={72} />,
      ],
      title: t("summary-winter"),
      text: t("summary-winter.text"),
    },
  ];
  return <Steps goal={t("summary-goal", { years: catalog.years })} steps={steps} />;
}
