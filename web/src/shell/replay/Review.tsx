import { useEffect, useState } from "preact/hooks";
import { SeatTag, useTable } from "../../kit";
import type { MistakeInfo, ReviewInfo, Suggestion } from "../../kit/wire.gen";
import { percent } from "../advice/Turn";
import { api } from "../api";
import { Failure, useLoaded } from "../loading";
import { goal, Prose } from "../Prose";
import { noteVisit, visit } from "./visit";

interface Props {
  record: string;
  /** The position on the table. */
  at: number;
  onPick: (mistake: MistakeInfo) => void;
}

const reviewOf = async (record: string) =>
  visit().review ?? api<ReviewInfo>("/reviews", { body: record });

/** Each player's costliest decisions. Working them out takes a while, so it waits to be asked. */
export function Review({ record, at, onPick }: Props) {
  const { seats } = useTable();
  const [asked, setAsked] = useState(Boolean(visit().review));
  const [review, error, retry] = useLoaded(asked, () => (asked ? reviewOf(record) : null));
  useEffect(() => void (review && noteVisit({ review })), [review]);
  const line = (lead: string, { label, chance }: Suggestion) => (
    <span>
      {lead}: <Prose text={label} /> <b>{percent(chance)}</b>
    </span>
  );
  return (
    <section class="review" aria-label="Review">
      {!asked && (
        <button type="button" class="button primary" onClick={() => setAsked(true)}>
          Find the costliest moves
        </button>
      )}
      <p role="status">
        {asked && !review && !error && "Going through the game; this can take a minute…"}
        {review?.mistakes.length === 0 && "No decision clearly cost anything."}
        {Boolean(review?.mistakes.length) &&
          `The costliest moves, with the chance of ${goal(seats.length)}. Pick one to see why.`}
      </p>
      <Failure error={error} retry={retry} />
      {review?.mistakes.map((mistake) => (
        <button
          key={mistake.move}
          type="button"
          class="mistake"
          aria-current={mistake.move - 1 === at}
          onClick={() => onPick(mistake)}
        >
          <span class="row">
            <SeatTag seat={mistake.seat} /> move {mistake.move}
          </span>
          {line("Played", mistake.played)}
          {line("Better", mistake.better)}
        </button>
      ))}
    </section>
  );
}
