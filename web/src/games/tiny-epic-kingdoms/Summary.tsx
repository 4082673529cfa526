import { Meeple, Steps } from "../../kit";
import { Glyph, Good, RESOURCES, Shield, Tower, WarDie } from "./art";
import { HEIGHT, WIDTH } from "./geography";
import { Landscape } from "./Landscape";
import type { Catalog } from "./types.gen";
import { t } from "./words";

export function Summary({ catalog }: { catalog: Catalog }) {
  const glyphs = (...names: string[]) =>
    names.map((name) => <Glyph key={name} name={name} size={44} />);
  const steps = [
    {
      picture: [<Shield key="shield" size={56} />, ...glyphs("build", "research", "trade")],
      title: t("summary-select"),
      text: t("summary-select.text", { shields: catalog.shields }),
    },
    {
      picture: RESOURCES.map((name) => <Good key={name} name={name} size={52} />),
      title: t("summary-follow"),
      text: t("summary-follow.text"),
    },
    {
      picture: (
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} height="90" aria-hidden="true">
          <Landscape plan={Object.values(catalog.maps)[2]} />
          <Meeple seat={0} size={70} x={25} y={25} />
        </svg>
      ),
      title: t("summary-spread"),
      text: t("summary-spread.text"),
    },
    {
      picture: [
        <Tower key="tower" level={4} points={catalog.tower_points} seat={0} />,
        ...glyphs("research", "expand"),
      ],
      title: t("summary-grow"),
      text: t("summary-grow.text"),
    },
    {
      picture: [
        <WarDie key="attack" seat={0} bid={5} size={66} />,
        ...glyphs("war"),
        <WarDie key="defence" seat={1} bid={0} size={66} />,
      ],
      title: t("summary-war"),
      text: t("summary-war.text", { rules: catalog.war }),
    },
    {
      picture: [
        <Meeple key="meeple" seat={0} size={56} />,
        <Good key="points" name="points" size={56} />,
      ],
      title: t("summary-score"),
      text: t("summary-score.text", { meeples: catalog.max_population }),
    },
  ];
  return <Steps goal={t("summary-goal")} steps={steps} />;
}
