import { useEffect, useState } from "preact/hooks";
import { Icon, listed, SeatMark, seatName } from "../../kit";
import { Prose } from "../Prose";
import { countdown } from "../time";
import type { Session } from "./useSession";

const HURRY_SECONDS = 10;

/** The one line that says whose turn it is and what to do. */
export function Status({ session }: { session: Session }) {
  const { picture, current, recapping, log, hurry } = session;
  const { seats, seat, decision, result, to_act: toAct } = picture;
  const mine = current && decision && seat !== null;
  const shared = picture.yours.length > 1;
  const others = toAct.map((each) => seatName(seats, each));
  const last = log.findLast((event) => event.text)?.text;
  let lead = `${listed(others)} ${others.length > 1 ? "are" : "is"} playing.`;
  if (mine) lead = shared ? `${seatName(seats, seat)}:` : "Your move:";
  if (picture.resting && !mine) lead = "The game is resting until a player is back.";
  if (recapping) lead = picture.can_undo ? "Since your last move:" : "So far:";
  if (result) lead = "Game over.";
  return (
    <div class={`status ${mine ? "mine" : ""}`} data-spot="status">
      {!result && <SeatMark seat={mine ? seat : toAct[0]} size={20} />}
      <p role="status">
        <b>{lead}</b> <Prose text={(mine ? decision.text : (result?.ending ?? last)) ?? ""} />
      </p>
      {!current && (
        <button type="button" class="button skip" aria-label="Skip ahead" onClick={hurry}>
          <Icon name="skip" size={14} /> Skip
        </button>
      )}
      {picture.clock !== null && !result && !recapping && <Clock session={session} />}
    </div>
  );
}

function Clock({ session: { picture, arrivedAt, post } }: { session: Session }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const { seats, seat, paused, stopped } = picture;
  const timed = [seats[seat ?? -1], ...seats].find((each) => each && each.seconds_left !== null);
  const gone = stopped || !timed ? 0 : Math.max(0, (now - arrivedAt) / 1000 - timed.starts_in);
  const left = Math.max(0, Math.ceil((timed?.seconds_left ?? picture.clock ?? 0) - gone));
  return (
    <button
      type="button"
      class={`button clock ${left <= HURRY_SECONDS && !stopped ? "hurry" : ""}`}
      disabled={seat === null}
      onClick={() => post("settings", { paused: !paused })}
    >
      <Icon name={paused ? "play" : "pause"} size={14} />
      <span class="visually-hidden">{paused ? "Restart the clock" : "Pause the clock"}</span>
      {countdown(left)}
    </button>
  );
}
