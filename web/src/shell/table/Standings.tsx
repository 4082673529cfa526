import { useEffect, useState } from "preact/hooks";
import {
  Count,
  figure,
  HeadStartTag,
  Icon,
  pace,
  SeatTag,
  SOUNDS,
  say,
  seatColor,
  seatName,
  tune,
} from "../../kit";
import { t } from "../../kit/messages";
import { prefersStill } from "../../kit/motion/clock";
import { sound } from "../../kit/sound";
import type { Outcome, PictureFrame } from "../../kit/wire.gen";
import { type LoadedGame, wordFor, words } from "../games";
import { HEAD_START } from "../rules/headStart";

const CONFETTI = 36;
const PART_MS = 750;
const COUNTING_MS = 6000;

export const hasResult = ({ how }: Outcome) => how === "played" || how === "resigned";

export type Counting = ReturnType<typeof useCounting>;

/** Counts a final score up, one of its parts at a time for all seats together. */
export function useCounting({ result, seats, seat, yours }: PictureFrame, wanted: boolean) {
  const { breakdown, winners, scores } = result as Outcome;
  const parts = [
    ...new Set(breakdown.flatMap((own) => Object.keys(own).filter((part) => own[part]))),
  ];
  const all = parts.length + 1;
  const [counted, count] = useState(wanted && pace() && !prefersStill() && all > 2 ? 0 : all);
  const done = counted >= all;
  useEffect(() => {
    if (done) return void (wanted && sound(SOUNDS.fanfare));
    if (counted) sound(tune("triangle", 70, 440 * 1.06 ** counted, 660 * 1.06 ** counted));
    const timer = setTimeout(
      () => count(counted + 1),
      Math.min(PART_MS, COUNTING_MS / all) * pace(),
    );
    return () => clearTimeout(timer);
  }, [counted]);
  const names = winners.map((each) => seatName(seats, each));
  let title = t("final-winners", { names, count: names.length });
  if (yours.length === 1 && `${winners}` === `${seat}`) title = t("final-you-win");
  if (seats.length === 1) title = t("final-scored", { score: figure(scores[0]) });
  if (!hasResult(result as Outcome)) title = t("no-result");
  return {
    title: done ? title : t("final-counting"),
    parts: parts.slice(0, counted),
    done,
    skip: () => count(all),
  };
}

interface Props {
  picture: PictureFrame;
  game: LoadedGame;
  counting: Counting;
}

/** The seats by rank. While the count is on, they overtake each other. */
export function Standings({ picture, game, counting: { parts, done } }: Props) {
  const { seats, view, yours } = picture;
  const { winners, ranks, scores, breakdown, resigned } = picture.result as Outcome;
  const { partName, fate } = game.module;
  const totals = done
    ? scores
    : breakdown.map((own) => parts.reduce((sum, part) => sum + (own[part] ?? 0), 0));
  const order = seats.map((_, i) => i).sort((a, b) => ranks[a] - ranks[b]);
  const gone = (seat: number) => Number(resigned.includes(seat));
  const sofar = done
    ? order
    : order.toSorted((a, b) => gone(a) - gone(b) || totals[b] - totals[a] || a - b);
  const ranked = hasResult(picture.result as Outcome);
  const cheered = winners.some((each) => yours.length === 0 || yours.includes(each));
  return (
    <>
      {done && seats.length > 1 && cheered && <Confetti />}
      <ol class="standings">
        {order.map((each, place) => {
          const won = done && winners.includes(each);
          const own = breakdown[each];
          return (
            <li
              key={each}
              class={won ? "winner" : undefined}
              style={{ "--behind": sofar.indexOf(each) - place }}
            >
              <span class="place">
                {won ? <Icon name="crown" size={24} /> : done && ranked && ranks[each]}
              </span>
              <div>
                <SeatTag seat={each} /> {!own[HEAD_START] && <HeadStartTag seat={each} />}{" "}
                <em>{resigned.includes(each) ? t("final-resigned") : say(fate?.(each, view))}</em>
                {Object.keys(own).length > 1 && (
                  <small>
                    {Object.keys(own)
                      .filter((part) => own[part])
                      .map((part) => (
                        <span key={part} class={parts.includes(part) ? "counted" : undefined}>
                          {say(
                            partName?.(part, view, game.info.catalog) ??
                              wordFor(game.info.id, "part", part) ??
                              (part === HEAD_START ? t("head-start") : words(part)),
                          )}{" "}
                          <b>{figure(own[part])}</b>{" "}
                        </span>
                      ))}
                  </small>
                )}
              </div>
              <b>
                <Count value={totals[each]} />
              </b>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function Confetti() {
  const scatter = (i: number, step: number) => ((i * step) % CONFETTI) / CONFETTI;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, i) => (
        <i
          key={i}
          style={{ "--x": i / CONFETTI, "--lag": scatter(i, 11), "--ink": seatColor(i % 7) }}
        />
      ))}
    </div>
  );
}
