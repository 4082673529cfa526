import { given, lines, Meeple, useTarget } from "../../kit";
import { Glyph } from "./art";
import { type Area, geography, HEIGHT, WIDTH } from "./geography";
import { Landscape, YIELDS } from "./Landscape";
import { type Props, REGIONS_PER_CARD } from "./props";
import { neighboursOf, occupants, regionTitle, setting } from "./regions";
import type { RegionView } from "./types.gen";
import type { March } from "./useMarch";
import { t } from "./words";

const MEEPLE = 36;

type CardProps = Props & { card: number; march: March };

/** A territory card: its map, and all that stands on it. */
export function Territory(props: CardProps) {
  const plan = props.catalog.maps[props.view.cards[props.card].map];
  const { areas } = geography(plan);
  return (
    <svg class="tek-map" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="presentation">
      <Landscape plan={plan} />
      {plan.regions.map(({ letter }, i) => (
        <Region key={letter} {...props} areas={areas} index={i} />
      ))}
      <rect class="tek-rim" width={WIDTH} height={HEIGHT} />
    </svg>
  );
}

function Region(props: CardProps & { areas: Area[]; index: number }) {
  const { view, catalog, card, index, areas, march } = props;
  const number = REGIONS_PER_CARD * card + index;
  const { terrain } = catalog.maps[view.cards[card].map].regions[index];
  const { outline, anchor } = areas[index];
  const region = view.regions[number];
  const { war, ...what } = march.at(number);
  const [title, there] = [regionTitle(props, number), occupants(props, number)];
  const about = given([title, setting(props, number), there, neighboursOf(props, number)]);
  const target = useTarget()({
    ...what,
    label: what.plays
      ? lines(what.tip ?? what.plays.label, there || t("map-nobody"))
      : about.join(" "),
    tip: what.selected ? undefined : what.tip ? lines(what.tip, about[1], there) : about.join("\n"),
  });
  const contested = view.war?.stakes.includes(number);
  const mood = contested ? "contested" : war ? "hostile" : "";
  const aiming = props.moves.some((move) => move.target !== undefined);
  const shaded = aiming && !target["data-live"] && march.origin !== number;
  return (
    <g class={`tek-region ${mood} ${march.origin === number ? "held" : ""}`}>
      {/* The whole region answers a pointer; the spot in its middle is the target proper. */}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the spot takes the keyboard */}
      <path
        class={`tek-reach ${target["data-live"] ? "live" : shaded ? "shaded" : ""}`}
        d={outline}
        data-tip={target["data-tip"]}
        onClick={target.onClick}
      />
      <g transform={`translate(${anchor})`}>
        <g {...target}>
          <rect
            class="tek-spot"
            data-anchor={`region:${number} region:${number}:${YIELDS[terrain]}`}
            x="-36"
            y="-32"
            width="72"
            height="64"
            rx="30"
          />
          {region.fort && <path class="tek-fort" d="M-31 23V8h8v5h7V8h8v5H8V8h8v5h7V8h8v15Z" />}
          {region.face_down && <FaceDown aside={region.meeples.length > 0} />}
          {target["data-live"] === "glow" && <Ring wide={region.meeples.length > 1} />}
          {march.origin === number && <ellipse class="tek-held" cy="14" rx="30" ry="12" />}
          <Meeples region={region} number={number} />
          {(contested || war) && (
            <g class="tek-battle">
              <circle cy="-24" r="12" />
              <Glyph name="war" size={16} x={-8} y={-32} />
            </g>
          )}
        </g>
      </g>
    </g>
  );
}

function Meeples({ region: { meeples }, number }: { region: RegionView; number: number }) {
  const stagger = (i: number) => i - (meeples.length - 1) / 2;
  const names = (seat: number | null, i: number) => {
    const newest = i === meeples.findLastIndex((meeple) => meeple.seat === seat);
    return `meeples:${seat}:${number}${newest ? ` meeple:${seat}:${number}` : ""}`;
  };
  return (
    <g class="tek-meeples">
      {meeples.map(({ seat, lying }, i) => (
        <g key={i} data-anchor={names(seat, i)}>
          <ellipse
            class="tek-shadow"
            cx={stagger(i) * 22}
            cy={stagger(i) * 16 + 16}
            rx="18"
            ry="5"
          />
          <Meeple
            seat={seat}
            lying={lying}
            size={MEEPLE}
            x={stagger(i) * 22 - MEEPLE / 2}
            y={stagger(i) * 16 - MEEPLE / 2 + (lying ? 3 : 0)}
          />
        </g>
      ))}
    </g>
  );
}

function Ring({ wide }: { wide: boolean }) {
  const r = wide ? 31 : 24;
  return (
    <g class="tek-ring">
      <circle r={r} />
      <circle r={r} />
    </g>
  );
}

function FaceDown({ aside }: { aside: boolean }) {
  return (
    <g class="tek-token" transform={aside ? "translate(22 12) scale(.8)" : undefined}>
      <path d="M-7-12H7L14 0L7 12H-7L-14 0Z" />
      <text y="6">?</text>
    </g>
  );
}
