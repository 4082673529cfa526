import { Die, usePast, useTable, withNames } from "../../kit";
import { happened, type Props } from "./props";
import { t } from "./words";

/** The deeds that take the place of an attack on the map. */
const DEEDS = ["conquer", "repel", "place", "settle", "pass", "claim", "ally", "promote"];

/** The die of the latest attack. Another player's stays until the next deed, to be read in peace. */
export function Roll({ view, events, seat }: Props) {
  const { seats } = useTable();
  const told = usePast(events).history.findLast(({ kind }) => DEEDS.includes(kind));
  const [shown] = happened(told ? [told] : [], ["conquer", "repel"], "roll");
  if (!told || !shown || (shown.seat === seat && view.active !== seat)) return null;
  const { rolled, stake, faces } = shown.roll;
  const won = shown.kind === "conquer";
  return (
    <div data-spot="roll" class={`rm-roll ${won ? "won" : "lost"}`}>
      <span data-anchor="roll">
        <Die value={faces === 6 ? rolled : undefined} size={54}>
          {faces !== 6 && (
            <text x="50" y="68" font-size="58" font-weight="900" text-anchor="middle">
              {rolled}
            </text>
          )}
        </Die>
      </span>
      <div>
        <b>{t(won ? "roll-won" : "roll-lost", { rolled, stake })}</b>
        <span>{withNames(told.text, seats)}</span>
      </div>
    </div>
  );
}
