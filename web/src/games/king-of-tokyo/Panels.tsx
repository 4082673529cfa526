import { Count, SeatTag, seatColor, tip, useTarget } from "../../kit";
import { Held } from "./Held";
import { Monster } from "./Monster";
import { Sign } from "./symbols";
import type { Props } from "./types";

type Shared = Pick<Props, "view" | "catalog" | "moves"> & { inspect: (seat: number) => void };

/** Every monster's life, points, energy and cards. */
export function Panels(props: Shared) {
  return (
    <ul class="kot-panels" data-spot="monsters" data-players={props.view.monsters.length}>
      {props.view.monsters.map((monster, seat) => (
        <Panel key={monster.name} {...props} seat={seat} />
      ))}
    </ul>
  );
}

function Panel({ seat, ...props }: Shared & { seat: number }) {
  const { view, catalog, inspect } = props;
  const target = useTarget();
  const monster = view.monsters[seat];
  const { name, life, max_life, vp, energy, poison, shrink, place, alive } = monster;
  const meter = (sign: "heart" | "star", value: number, of: number, text: string) => (
    <span
      class={`kot-meter ${sign}`}
      style={{ "--full": Math.min(1, value / of) }}
      data-anchor={`${sign}:${seat} ${sign === "heart" ? `life:${seat}` : ""}`}
      {...tip(text)}
    >
      <Sign name={sign} />
      <Count value={value} />
    </span>
  );
  const token = (sign: "poison" | "shrink", value: number, cost: string) =>
    value > 0 && (
      <span
        class="kot-chip"
        {...tip(`${value} ${sign}\nEach costs ${cost}. Outside Tokyo, a heart removes one.`)}
      >
        <Sign name={sign} size={14} /> {value} {sign}
      </span>
    );
  return (
    <li
      class="kot-panel panel"
      style={{ "--seat": seatColor(seat) }}
      data-anchor={`panel:${seat}`}
      data-active={seat === view.active ? "" : undefined}
      data-out={alive ? undefined : ""}
    >
      <Monster seat={seat} size={46} out={!alive} />
      <header>
        <SeatTag seat={seat} />
        <small>
          {name}
          {place !== "outside" && <b>{place === "city" ? "City" : "Bay"}</b>}
          {!alive && " is out"}
        </small>
      </header>
      {place !== "outside" && (
        <b class="kot-place" data-spot="tokyo">
          {place === "city" ? "In Tokyo" : "Tokyo Bay"}
        </b>
      )}
      <div class="kot-meters">
        {meter("heart", life, max_life, `${life} of ${max_life} life`)}
        {meter(
          "star",
          vp,
          catalog.winning_vp,
          `${vp} of the ${catalog.winning_vp} victory points that win`,
        )}
        <span class="kot-meter" data-anchor={`energy:${seat}`} {...tip(`${energy} energy`)}>
          <Sign name="energy" />
          <Count value={energy} />
        </span>
      </div>
      <div class="kot-held" data-spot="held">
        {token("poison", poison, "1 life as the turn ends")}
        {token("shrink", shrink, "a die")}
        {monster.flying && <span class="kot-chip">Wings on</span>}
        {view.extra_turns.includes(seat) && <span class="kot-chip">Extra turn next</span>}
        {monster.cards.map((held) => (
          <Held key={held.card} {...props} held={held} />
        ))}
      </div>
      <div
        class="kot-peek"
        {...target({
          pick: () => inspect(seat),
          quiet: true,
          worded: true,
          label: `The cards of {${seat}}`,
        })}
      >
        <span class="visually-hidden">{name} has cards:</span>
        {poison > 0 && (
          <span>
            <Sign name="poison" size={11} />
            {poison}
          </span>
        )}
        {shrink > 0 && (
          <span>
            <Sign name="shrink" size={11} />
            {shrink}
          </span>
        )}
        {monster.cards.length > 0 && <b>{monster.cards.length}</b>}
      </div>
    </li>
  );
}
