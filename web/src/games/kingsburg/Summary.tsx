import { Die, Steps } from "../../kit";
import { Gift } from "./Court";
import { Building, Cameo, Fate, Foe, Glyph, PlayerDie, Portrait, SoldierToken } from "./pieces";
import type { Catalog } from "./types.gen";
import { t } from "./words";

export function Summary({ catalog }: { catalog: Catalog }) {
  const tokens = catalog.soldier_tokens.length > 0;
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
        tokens ? <SoldierToken key="king" number={4} /> : <Die key="king" value={4} size={40} />,
        <Foe key="foe" kind="goblins" size={72} />,
      ],
      title: t("summary-winter"),
      text: tokens ? t("summary-winter.tokens") : t("summary-winter.text"),
    },
  ];
  const [governor] = Object.keys(catalog.governors);
  const [fate] = Object.keys(catalog.destiny);
  const [strip] = catalog.strips;
  if (governor || fate || strip) {
    steps.push({
      picture: [
        ...(governor ? [<Cameo key="governor" id={governor} />] : []),
        ...(strip ? [<Building key="strip" id={strip[0].id} size={52} />] : []),
        ...(fate ? [<Fate key="fate" id={fate} size={52} />] : []),
      ],
      title: t("summary-realm"),
      text: [
        governor && t("summary-realm.governors"),
        strip && t("summary-realm.strips"),
        fate && t("summary-realm.destiny"),
      ]
        .filter(Boolean)
        .join(" "),
    });
  }
  return <Steps goal={t("summary-goal", { years: catalog.years })} steps={steps} />;
}
