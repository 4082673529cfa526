import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, SeatMark, seatColor, seatName } from "../../kit";
import { t } from "../../kit/messages";
import { hideTip } from "../../kit/tips";
import { page } from "../address";
import { coverOf } from "../games";
import { Banners } from "./Banners";
import type { Session } from "./useSession";
import type { Sharing } from "./useSharedDevice";

/** Covers the table until the next person holds the device. All that it shows is public. */
export function HandOver({ session, sharing }: { session: Session; sharing: Sharing }) {
  const { picture, mover, undo } = session;
  const { game, seats } = picture;
  const { taker, voter, uncover } = sharing;
  const seat = voter ?? (taker as number);
  const name = seatName(seats, seat);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    hideTip();
    button.current?.focus();
  }, [seat, voter]);
  return (
    <main class={`notice hand-over game-${game}`} style={{ "--seat": seatColor(seat) }}>
      <div class="panel">
        <img src={coverOf(game)} alt="" />
        <SeatMark seat={seat} size={72} />
        <h1>{t.rich(voter === null ? "hand-over" : "hand-over-question", {}, { name })}</h1>
        {voter === null && (
          <>
            <p>{t("hand-over-secrets")}</p>
            <button type="button" class="button primary" onClick={uncover} ref={button}>
              <span>{t.rich("hand-over-taken", {}, { name })}</span>
            </button>
          </>
        )}
        <Banners session={session} covered />
        {mover !== null && mover !== seat && !picture.undo && (
          <button type="button" class="button bare" onClick={undo}>
            <Icon name="undo" /> {undoLabel(session)}
          </button>
        )}
      </div>
      <a href={page()}>{t("all-games")}</a>
    </main>
  );
}

export const undoLabel = ({ picture, mover }: Session) =>
  t("undo-theirs", { name: seatName(picture.seats, mover as number) });

/** For someone who looks at their secret while another is to act. */
export function PassOn({ session, sharing: { onward } }: { session: Session; sharing: Sharing }) {
  if (!onward) return null;
  return (
    <div class="banner pass-on">
      <p>{t("pass-on-question")}</p>
      <button type="button" class="button primary" onClick={onward.go}>
        <span>{t.rich("pass-on", {}, { name: seatName(session.picture.seats, onward.seat) })}</span>
      </button>
    </div>
  );
}
