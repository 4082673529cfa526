import { useEffect, useState } from "preact/hooks";
import { Icon, listed, SeatMark, seatName } from "../../kit";
import { Prose } from "../Prose";
import type { Session } from "./useSession";

const HURRY_SECONDS = 10;

/** The one line that says whose turn it is and what to do. */
export function Status({ session }: { session: Session }) {
  const { picture, current, tokens, log, hurry } = session;
  const { seats, seat, decision, result, to_act: toAct } = picture;
  const mine = current && decision && seat !== null;
  const shared = Object.keys(tokens).length > 1;
  const others = toAct.map((each) => seatName(seats, each));
  const last = log.findLast((event) => event.text)?.text;
  let lead = `${listed(others)} ${others.length > 1 ? "are" : "is"} playing.`;
  if (mine) lead = shared ? `${seatName(seats, seat)}:` : "Your move:";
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
      {picture.clock !== null && !result && <Clock session={session} />}
    </div>
  );
}

function Clock({ session: { picture, arrivedAt, post } }: { session: Session }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const { seats, seat, paused } = picture;
  const running = seats.flatMap((each) => each.seconds_left ?? []);
  const given = (seat === null ? null : seats[seat].seconds_left) ?? running[0];
  const gone = paused ? 0 : Math.max(0, now - arrivedAt) / 1000;
  const left = given === undefined ? (picture.clock ?? 0) : Math.max(0, Math.ceil(given - gone));
  return (
    <button
      type="button"
      class={`button clock ${left <= HURRY_SECONDS && !paused ? "hurry" : ""}`}
      disabled={seat === null}
      onClick={() => post("settings", { paused: !paused })}
    >
      <Icon name={paused ? "play" : "pause"} size={14} />
      <span class="visually-hidden">{paused ? "Restart the clock" : "Pause the clock"}</span>
      {Math.floor(left / 60)}:{`${left % 60}`.padStart(2, "0")}
    </button>
  );
}
