import { Die, Steps } from "../../kit";
import { headcount } from "./props";
import { SiteArt } from "./sites";
import { Badge } from "./symbols";
import { ALL_ARMS, Tile, Token } from "./tiles";
import type { Catalog, SiteInfo } from "./types.gen";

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
  const either = (figure: (village: SiteInfo) => number | undefined) =>
    [...new Set(villages.map(figure))].join(" or ");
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
      title: "Build your road",
      text: `Each turn, turn the drawn tile and add it to your road. ${texts.link}`,
    },
    {
      picture: [
        <Token key="village" size={68}>
          <Tile seat={0} arms={ALL_ARMS} />
        </Token>,
        ...["villagers", "hunters", "engineers"].map(badge),
      ],
      title: "Settle your Main Village",
      text: tiles["main-village"].text,
    },
    {
      picture: Object.keys(sites)
        .filter((kind) => !sites[kind].raid)
        .map((kind) => site(kind, 54)),
      title: "Claim resources",
      text: "Leave Hunters, Engineers and Villagers there. You score at once, and gain Villagers on every anniversary.",
    },
    {
      picture: [badge("hunters"), badge("passive"), site("small-village", 76)],
      title: "Make a passive ally",
      allies: true,
      text: `Give ${either(({ terms }) => headcount(terms.cost))} people for ${either(({ terms }) => terms.points)} points, and ${either(({ terms }) => terms.yearly)} more every year. Its growth scores at the end.`,
    },
    {
      picture: [<Die key="die" value={4} size={44} />, badge("hostile"), site("large-village", 72)],
      title: "Or a hostile one",
      allies: true,
      text: `Stake Hunters and roll. At or under your stake you keep them and score ${either(({ raid }) => raid?.points)}. Over it, they are lost.`,
    },
    {
      picture: [
        <Badge key="people" name="villagers" size={56} />,
        <b key="threshold" class="rm-figure">
          {catalog.boost_threshold}+
        </b>,
      ],
      title: "Mind the calendar",
      text: `A month is one turn each, and ${catalog.months_in_year} months make a year. ${texts.boost}`,
    },
  ];
  return (
    <Steps
      goal="Have the most points when the last of the villages and resources around Mira is claimed."
      steps={steps.filter(({ allies }) => !allies || villages.length > 0)}
    />
  );
}
