import { Die, Steps, say } from "../../kit";
import { headcount } from "./props";
import { SiteArt } from "./sites";
import { Badge } from "./symbols";
import { ALL_ARMS, Tile, Token } from "./tiles";
import type { Catalog, SiteInfo } from "./types.gen";
import { t } from "./words";

const site = (kind: string, size = 58) => (
  <Token key={kind} size={size}>
    <SiteArt kind={kind} scale={0.9} />
  </Token>
);

const badge = (name: string) => <Badge key={name} name={name} size={38} />;

/** A straight, a corner and a T-piece that lead to a spring: each cell's x, y and arms. */
const ROAD = [
  [0, 1, 10],
  [1, 1, 9],
  [1, 0, 14],
  [2, 0, 10],
];

export function Summary({ catalog }: { catalog: Catalog }) {
  const { tiles, sites, texts } = catalog;
  const villages = Object.values(sites).filter(({ raid }) => raid);
  const either = (figure: (village: SiteInfo) => number) => [...new Set(villages.map(figure))];
  const steps = [
    {
      picture: (
        <svg viewBox="-20 -25 168 86" height="86" aria-hidden="true">
          {ROAD.map(([x, y, arms]) => (
            <g key={`${x},${y}`} transform={`translate(${40 * x} ${40 * y})`}>
              <Tile seat={0} arms={arms} />
            </g>
          ))}
          <g transform="translate(122 0)">
            <SiteArt kind="water-spring" />
          </g>
        </svg>
      ),
      title: t("summary-road"),
      text: t("summary-road.text"),
    },
    {
      picture: [
        <Token key="village" size={68}>
          <Tile seat={0} arms={ALL_ARMS} />
        </Token>,
        ...["villagers", "hunters", "engineers"].map(badge),
      ],
      title: t("summary-settle"),
      text: say(tiles["main-village"].text),
    },
    {
      picture: Object.keys(sites)
        .filter((kind) => !sites[kind].raid)
        .map((kind) => site(kind, 54)),
      title: t("summary-resources"),
      text: t("summary-resources.text"),
    },
    {
      picture: [badge("hunters"), badge("passive"), site("small-village", 76)],
      title: t("summary-passive"),
      allies: true,
      text: t("summary-passive.text", {
        people: either(({ terms }) => headcount(terms.cost)),
        points: either(({ terms }) => terms.points),
        yearly: either(({ terms }) => terms.yearly),
      }),
    },
    {
      picture: [<Die key="die" value={4} size={44} />, badge("hostile"), site("large-village", 72)],
      title: t("summary-hostile"),
      allies: true,
      text: t("summary-hostile.text", { points: either(({ raid }) => raid?.points ?? 0) }),
    },
    {
      picture: [
        <Badge key="people" name="villagers" size={56} />,
        <b key="threshold" class="rm-figure">
          {catalog.boost_threshold}+
        </b>,
      ],
      title: t("summary-calendar"),
      text: t("summary-calendar.text", { months: catalog.months_in_year, boost: texts.boost }),
    },
  ];
  return (
    <Steps
      goal={t("summary-goal")}
      steps={steps.filter(({ allies }) => !allies || villages.length > 0)}
    />
  );
}
