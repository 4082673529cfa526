import { Meeple, Steps } from "../../kit";
import { Glyph, Good, RESOURCES, Shield, Tower, WarDie } from "./art";
import { HEIGHT, WIDTH } from "./geography";
import { Landscape } from "./Landscape";
import type { Catalog } from "./types.gen";

export function Summary({ catalog }: { catalog: Catalog }) {
  const glyphs = (...names: string[]) =>
    names.map((name) => <Glyph key={name} name={name} size={44} />);
  const steps = [
    {
      picture: [<Shield key="shield" size={56} />, ...glyphs("build", "research", "trade")],
      title: "Select an action",
      text: `Put a shield on a free action, then perform it or pass. A round has ${catalog.shields}, and then all are cleared.`,
    },
    {
      picture: RESOURCES.map((name) => <Good key={name} name={name} size={52} />),
      title: "Follow or collect",
      text: "Everyone else performs it too, or collects: ore from mountains, mana from forests, food from plains.",
    },
    {
      picture: (
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} height="90" aria-hidden="true">
          <Landscape plan={Object.values(catalog.maps)[2]} />
          <Meeple seat={0} size={70} x={25} y={25} />
        </svg>
      ),
      title: "Spread out",
      text: "Patrol to an adjacent region, or quest to the edge of another card. Rivers, water and crags block the way.",
    },
    {
      picture: [
        <Tower key="tower" level={4} points={catalog.tower_points} seat={0} />,
        ...glyphs("research", "expand"),
      ],
      title: "Grow",
      text: "Ore builds your tower, mana buys abilities, and food adds meeples.",
    },
    {
      picture: [
        <WarDie key="attack" seat={0} bid={5} size={66} />,
        ...glyphs("war"),
        <WarDie key="defence" seat={1} bid={0} size={66} />,
      ],
      title: "Go to war",
      text: `Move onto a rival, and both bid in secret. ${catalog.war}`,
    },
    {
      picture: [
        <Meeple key="meeple" seat={0} size={56} />,
        <Good key="points" name="points" size={56} />,
      ],
      title: "Score",
      text: `${catalog.max_population} meeples, a finished tower or the last magic level makes this round the last. Meeples in ruins score nothing.`,
    },
  ];
  return (
    <Steps
      goal="Score the most victory points with meeples, magic, your tower and capitals."
      steps={steps}
    />
  );
}
