import { useRef } from "preact/hooks";
import { Die, seatColor, useTable, withNames } from "../../kit";
import { at } from "./geometry";
import { BUILDS, happened, type Props } from "./props";
import { Badge } from "./symbols";

/** Points and people, floating up from where they were won. */
export function Gains({ events }: Props) {
  const { beat } = useTable();
  const scored = happened(events, [...BUILDS, "anniversary"], "cell", "points");
  const harvests = happened(events, "harvest", "cell", "villagers");
  const gains = [
    ...harvests.map((event) => ({ ...event, badge: "villagers", amount: event.villagers })),
    ...scored.map((event) => ({ ...event, badge: "points", amount: event.points })),
  ];
  return (
    <g key={beat} class="rm-gains">
      {gains.map(({ cell, seat, badge, amount }, i) => {
        if (seat === null || amount === 0) return null;
        return (
          <g key={i} transform={at(cell)}>
            <circle class="rm-ripple" r="24" stroke={seatColor(seat)} />
            <g class="rm-gain">
              <rect x="-27" y="-22" width="54" height="22" rx="11" fill={seatColor(seat)} />
              <Badge name={badge} size={18} x={-25} y={-20} />
              <text x="9" y="-5.5">
                +{amount}
              </text>
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** The die of the latest attack. Another player's stays for one more move, to be read in peace. */
export function Roll({ events, seat }: Props) {
  const { beat, seats } = useTable();
  const told = events.findLast(({ kind }) => kind === "conquer" || kind === "repel");
  const [rolling] = happened(told ? [told] : [], ["conquer", "repel"], "roll");
  const attack = told && rolling && { ...rolling, text: told.text };
  const kept = useRef({ attack, beat });
  if (attack) kept.current = { attack, beat };
  const shown = kept.current.attack;
  if (!shown || beat - kept.current.beat > (shown.seat === seat ? 0 : 1)) return null;
  const { rolled, stake, faces } = shown.roll;
  const won = shown.kind === "conquer";
  return (
    <div key={kept.current.beat} class={`rm-roll ${won ? "won" : "lost"}`}>
      <Die value={faces === 6 ? rolled : undefined} size={54} rolling>
        {faces !== 6 && (
          <text x="50" y="68" font-size="58" font-weight="900" text-anchor="middle">
            {rolled}
          </text>
        )}
      </Die>
      <div>
        <b>
          {won ? "Taken" : "Beaten off"}: {rolled} against a stake of {stake}
        </b>
        <span>{withNames(shown.text, seats)}</span>
      </div>
    </div>
  );
}
