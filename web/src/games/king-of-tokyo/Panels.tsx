import { Count, HeadStartTag, lines, SeatTag, say, seatColor, tip, useTarget } from "../../kit";
import { Gear, marksOf } from "./Gear";
import { Held } from "./Held";
import { kindOf, Monster } from "./Monster";
import { Sign } from "./symbols";
import type { Props } from "./types";
import { t } from "./words";

type Shared = Pick<Props, "view" | "catalog" | "moves"> & { inspect: (seat: number) => void };

/** Every monster's life, points, energy and cards. */
export function Panels(props: Shared) {
  return (
    <ul class="kot-panels" data-spot="monsters" data-players={props.view.monsters.length}>
      {props.view.monsters.map((_, seat) => (
        <Panel key={seat} {...props} seat={seat} />
      ))}
    </ul>
  );
}

function Panel({ seat, ...props }: Shared & { seat: number }) {
  const { view, catalog, inspect } = props;
  const target = useTarget();
  const monster = view.monsters[seat];
  const { name, life, max_life, vp, energy, poison, shrink, place, alive } = monster;
  const goal = monster.gear?.goal ?? catalog.winning_vp;
  const marks = alive ? marksOf(monster.gear, catalog) : [];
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
  const token = (sign: "poison" | "shrink", count: number) =>
    count > 0 && (
      <span
        class="kot-chip"
        {...tip(lines(t(`panel-${sign}`, { count }), t(`panel-${sign}.help`)))}
      >
        <Sign name={sign} size={14} /> {t(`panel-${sign}`, { count })}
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
      <Monster kind={kindOf(view, seat)} size={46} out={!alive} />
      <header>
        <SeatTag seat={seat} />
        <small>
          {alive ? say(name) : t("panel-out", { monster: name })}
          {place !== "outside" && <b>{t(`panel-${place}.short`)}</b>}
        </small>
      </header>
      {place !== "outside" && (
        <b class="kot-place" data-spot="tokyo">
          {marks.length > 0 ? t(`panel-${place}.short`) : t(`panel-${place}`)}
        </b>
      )}
      <HeadStartTag seat={seat} pinned />
      <div class="kot-meters">
        {meter("heart", life, max_life, t("panel-life", { life, most: max_life }))}
        {meter("star", vp, goal, t("panel-vp", { vp, goal }))}
        <span
          class="kot-meter"
          data-anchor={`energy:${seat}`}
          {...tip(t("amount-energy", { value: energy }))}
        >
          <Sign name="energy" />
          <Count value={energy} />
        </span>
      </div>
      <Gear marks={marks} seat={seat} />
      <div class="kot-held" data-spot="held">
        {token("poison", poison)}
        {token("shrink", shrink)}
        {monster.flying && <span class="kot-chip">{t("panel-shield")}</span>}
        {view.extra_turns.includes(seat) && <span class="kot-chip">{t("panel-extra-turn")}</span>}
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
          label: t("panel-cards", { seat: `{${seat}}` }),
        })}
      >
        <span class="visually-hidden">{t("panel-cards.heading", { monster: name })}</span>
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
