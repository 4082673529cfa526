import { useEffect, useState } from "preact/hooks";
import { SeatTag, useTable } from "../../kit";
import { t } from "../../kit/messages";
import type { MistakeInfo, ReviewInfo, Suggestion } from "../../kit/wire.gen";
import { percent } from "../../kit/words";
import { api } from "../api";
import { Failure, useLoaded } from "../loading";
import { Prose } from "../Prose";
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
  const line = (id: "review-played" | "review-better", { label, chance }: Suggestion) => (
    <span>
      <Prose text={t.message(id, { move: label })} /> <b>{percent(chance)}</b>
    </span>
  );
  return (
    <section class="review" aria-label={t("review")}>
      {!asked && (
        <button type="button" class="button primary" onClick={() => setAsked(true)}>
          {t("review-start")}
        </button>
      )}
      <p role="status">
        {asked && !review && !error && t("review-working")}
        {review?.mistakes.length === 0 && t("review-nothing")}
        {Boolean(review?.mistakes.length) && t("review-found", { players: seats.length })}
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
            <SeatTag seat={mistake.seat} /> {t("review-move", { number: mistake.move })}
          </span>
          {line("review-played", mistake.played)}
          {line("review-better", mistake.better)}
        </button>
      ))}
    </section>
  );
}
