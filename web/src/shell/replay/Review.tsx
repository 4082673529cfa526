import { useState } from "preact/hooks";
import { SeatTag, useTable, withNames } from "../../kit";
import type { MistakeInfo, ReviewInfo, Suggestion } from "../../kit/wire.gen";
import { api } from "../api";
import { useLoaded } from "../loading";

/** Each player's costliest decisions. Working them out takes a while, so it waits to be asked. */
export function Review({ record, onPick }: { record: string; onPick: (m: MistakeInfo) => void }) {
  const { seats } = useTable();
  const [asked, setAsked] = useState(false);
  const [review, error] = useLoaded(asked, () =>
    asked ? api<ReviewInfo>("/reviews", { body: record }) : null,
  );
  const line = (lead: string, { label, chance }: Suggestion) => (
    <span>
      {lead}: {withNames(label, seats)} <b>{Math.round(100 * chance)}%</b>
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
        {asked && !review && (error?.message ?? "Going through the game; this can take a minute…")}
        {review?.mistakes.length === 0 && "No decision clearly cost anything."}
      </p>
      {review?.mistakes.map((mistake) => (
        <button key={mistake.move} type="button" class="mistake" onClick={() => onPick(mistake)}>
          <span>
            <SeatTag seat={mistake.seat} /> move {mistake.move}
          </span>
          {line("Played", mistake.played)}
          {line("Better", mistake.better)}
        </button>
      ))}
    </section>
  );
}
