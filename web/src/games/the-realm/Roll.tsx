import { useRef } from "preact/hooks";
import { Die, useTable, withNames } from "../../kit";
import { happened, type Props } from "./props";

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
        <b>
          {won ? "Taken" : "Beaten off"}: {rolled} against a stake of {stake}
        </b>
        <span>{withNames(shown.text, seats)}</span>
      </div>
    </div>
  );
}
