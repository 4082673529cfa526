import { useEffect, useState } from "preact/hooks";
import { draw, Icon, SeatMark, seatName } from "../../kit";
import { type Text, t } from "../../kit/messages";
import { Prose, typed } from "../Prose";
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
  let lead: Text = t.message("status-playing", { names: others.map(typed), count: others.length });
  if (mine)
    lead = shared
      ? t.message("status-named", { name: seatName(seats, seat) })
      : t("status-your-move");
  if (picture.resting && !mine) lead = t("status-resting");
  if (recapping) lead = picture.has_moved ? t("status-since") : t("status-so-far");
  if (result) lead = t("status-over");
  return (
    <div class={`status ${mine ? "mine" : ""}`} data-spot="status">
      {!result && <SeatMark seat={mine ? seat : toAct[0]} size={20} />}
      <p role="status">
        <b>{draw(lead)}</b>{" "}
        <span aria-hidden={!mine && !result}>
          <Prose text={(mine ? decision.text : (result?.ending ?? last)) ?? ""} />
        </span>
      </p>
      {!current && (
        <button
          type="button"
          class="button skip"
          aria-label={t("status-skip-ahead")}
          onClick={hurry}
        >
          <Icon name="skip" size={14} /> {t("status-skip")}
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
      <span class="visually-hidden">{paused ? t("clock-restart") : t("clock-pause")}</span>
      {countdown(left)}
    </button>
  );
}
