import { useRef } from "preact/hooks";
import { Die, seatColor, useTable, withNames } from "../../kit";
import { at } from "./geometry";
import { happenings, type Props } from "./props";
import { Badge } from "./symbols";

/** Points and people, floating up from where they were won. */
export function Gains({ events }: Props) {
  const { beat } = useTable();
  return (
    <g key={beat} class="rm-gains">
      {happenings(events).map(({ cell, seat, points, villagers }, i) => {
        if (cell === undefined || seat === null || !(points || villagers)) return null;
        return (
          <g key={i} transform={at(cell)}>
            <circle class="rm-ripple" r="24" stroke={seatColor(seat)} />
            <g class="rm-gain">
              <rect x="-27" y="-22" width="54" height="22" rx="11" fill={seatColor(seat)} />
              <Badge name={points ? "points" : "villagers"} size={18} x={-25} y={-20} />
              <text x="9" y="-5.5">
                +{points ?? villagers}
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
  const attack = happenings(events).findLast((event) => event.roll);
  const kept = useRef({ attack, beat });
  if (attack) kept.current = { attack, beat };
  const shown = kept.current.attack;
  if (!shown?.roll || beat - kept.current.beat > (shown.seat === seat ? 0 : 1)) return null;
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
