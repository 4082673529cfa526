import { seatName } from "../../kit";
import { Prose } from "../Prose";
import type { Session } from "./useSession";

/** What needs an answer outside the game itself: a request to undo, or a minded seat. */
export function Banners({ session: { picture, tokens, post } }: { session: Session }) {
  const { undo, seats } = picture;
  const voters = undo?.waiting.filter((seat) => seat in tokens) ?? [];
  const away = Object.keys(tokens)
    .map(Number)
    .filter((seat) => seats[seat].away);
  const button = (label: string, onClick: () => void, primary = false) => (
    <button type="button" class={`button ${primary ? "primary" : ""}`} onClick={onClick}>
      {label}
    </button>
  );
  const answer = (agree: boolean, seat: number) => () => post("undo/answer", { agree }, seat);
  if (picture.status !== "playing") return null;
  return (
    <div class="banners">
      {undo && (
        <div class="banner" role="alert">
          <p>
            <b>{seatName(seats, undo.seat)}</b> asks to take back “<Prose text={undo.label} />
            ”.
            {(!voters.length || Object.keys(tokens).length > 1) &&
              ` Waiting for ${undo.waiting.map((seat) => seatName(seats, seat)).join(", ")}.`}
          </p>
          {voters.length > 0 && button("Allow it", answer(true, voters[0]), true)}
          {voters.length > 0 && button("No", answer(false, voters[0]))}
          {!voters.length && undo.seat in tokens && button("Never mind", answer(false, undo.seat))}
        </div>
      )}
      {away.map((seat) => (
        <div key={seat} class="banner" role="alert">
          <p>A bot is minding the seat of {seatName(seats, seat)}.</p>
          {button("I am back", () => post("away", { away: false }, seat), true)}
        </div>
      ))}
    </div>
  );
}
