import { seatColor, seatName, tip, useTable } from "../../kit";
import { Backdrop } from "./Backdrop";
import { Monster } from "./Monster";
import { Purchase } from "./Purchase";
import { SYMBOLS } from "./symbols";
import { happened, type Props } from "./types";
import type { MonsterView } from "./types.gen";

/** Where each seat waits, for each number of players. */
const OUTSKIRTS = [
  [130, 710],
  [65, 175, 730],
  [65, 175, 665, 775],
  [50, 135, 220, 690, 785],
  [48, 130, 212, 636, 714, 794],
];
const BAY = 530;
const BURST =
  "M0-30l7 14l16-7l-5 16l14 7l-15 6l6 17l-16-7l-7 15l-7-15l-16 7l6-17l-15-6l14-7l-5-16l16 7Z";

export function Scene(props: Props) {
  const { view, events, catalog } = props;
  const hasBay = view.monsters.length >= catalog.bay_monsters;
  const city = hasBay ? 358 : 420;
  const waiting = OUTSKIRTS[view.monsters.length - 2];
  const pay = view.variant
    ? `${catalog.duel_energy} energy to enter, ${catalog.duel_energy} a turn`
    : `${catalog.entry_vp} VP to enter, ${catalog.holding_vp} VP a turn`;
  const rules = `${pay}. Your claws hit everyone outside, but hearts do not heal you here.`;
  const spot = ({ place }: MonsterView, seat: number) =>
    ({
      city: [city, 288, 1.75],
      bay: [BAY, 296, 1.3],
      outside: [waiting[seat], 316, hasBay ? 0.84 : 1.05],
    })[place];
  return (
    <section class="kot-scene" data-spot="tokyo" aria-label="Tokyo">
      <svg viewBox="0 30 840 330" preserveAspectRatio="xMidYMax meet" role="presentation">
        <Backdrop city={city} bay={hasBay ? BAY : null} />
        <Space x={city} radius={98} color="#ffc531" name="Tokyo City" text={rules} />
        {hasBay && (
          <Space
            x={BAY}
            radius={64}
            color={view.bay_open ? "#8fd8ff" : "#a9a3bd"}
            name={view.bay_open ? "Tokyo Bay" : "Bay closed"}
            text={
              view.bay_open
                ? rules
                : `The Bay is open only while ${catalog.bay_monsters} monsters live.`
            }
          />
        )}
        {view.monsters.map((monster, seat) => {
          const [x, y, scale] = spot(monster, seat);
          return (
            <g
              key={seat}
              class="kot-standing"
              style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
            >
              <Figure {...{ view, events, seat }} />
            </g>
          );
        })}
      </svg>
      <Purchase {...props} />
    </section>
  );
}

function Space(props: { x: number; radius: number; color: string; name: string; text: string }) {
  const { x, radius, color, name, text } = props;
  return (
    <g transform={`translate(${x} 288)`} {...tip(`${name}\n${text}`)}>
      <ellipse
        rx={radius}
        ry="19"
        fill={color}
        fill-opacity=".25"
        stroke={color}
        stroke-width="4"
      />
      <rect x="-64" y="32" width="128" height="28" rx="14" fill={color} />
      <text y="52" class="kot-place">
        {name.toUpperCase()}
      </text>
    </g>
  );
}

function Figure({ view, events, seat }: Pick<Props, "view" | "events"> & { seat: number }) {
  const { seats, beat } = useTable();
  const monster = view.monsters[seat];
  const own = events.filter((event) => event.seat === seat);
  const lost = happened(own, "hit", "change").reduce((sum, hit) => sum - hit.change, 0);
  const threat = monster.incoming || (view.outcome?.hits[seat] ?? 0);
  const motion = lost ? "hurt" : happened(own, "smash").length ? "smashing" : "";
  const where = monster.place === "outside" ? "outside Tokyo" : "in Tokyo";
  const status = monster.alive ? `${monster.life} life, ${where}` : "Eliminated";
  return (
    <g
      class={monster.alive ? undefined : "kot-fallen"}
      {...tip(`${monster.name} (${seatName(seats, seat)})\n${status}`)}
    >
      <ellipse cy="-2" rx="40" ry="7" fill="#0005" />
      <g key={motion && beat} class={`kot-body ${motion}`}>
        <Monster seat={seat} size={100} x={-50} y={-100} out={!monster.alive} />
      </g>
      {monster.alive && (
        <g transform="translate(0 6)">
          <rect
            x="-23"
            y="-9"
            width="46"
            height="19"
            rx="9.5"
            fill={seatColor(seat)}
            stroke="#fff"
            stroke-width="1.5"
          />
          <path d={SYMBOLS.heart} fill="#fff" transform="translate(-18 -6) scale(.55)" />
          <text x="8" y="5.5" class="kot-figure">
            {monster.life}
          </text>
        </g>
      )}
      {seat === view.active && view.deciding !== null && (
        <path class="kot-turn" d="M-9-118H9L0-105Z" />
      )}
      {threat > 0 && (
        <g transform="translate(34 -88)">
          <circle
            r="15"
            fill="#24152f"
            stroke="#ffb13d"
            stroke-width="2.5"
            stroke-dasharray="6 3.4"
          />
          <text y="5.5" class="kot-figure">
            −{threat}
          </text>
        </g>
      )}
      {lost > 0 && (
        <g key={`hit ${beat}`} class="kot-burst" transform="translate(-26 -76)">
          <path d={BURST} fill="#d61f2c" stroke="#ffe066" stroke-width="3" />
          <text y="7" class="kot-figure big">
            −{lost}
          </text>
        </g>
      )}
    </g>
  );
}
