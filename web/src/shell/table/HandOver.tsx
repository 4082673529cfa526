import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, SeatMark, seatColor, seatName } from "../../kit";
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
        <h1>{voter === null ? `Pass the device to ${name}` : `A question for ${name}`}</h1>
        {voter === null && (
          <>
            <p>The table has secrets on it, so everyone else looks away.</p>
            <button type="button" class="button primary" onClick={uncover} ref={button}>
              I am {name}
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
      <a href={page()}>All games</a>
    </main>
  );
}

export const undoLabel = ({ picture, mover }: Session) =>
  `Undo ${seatName(picture.seats, mover as number)}'s move`;

/** For someone who looks at their secret while another is to act. */
export function PassOn({ session, sharing: { onward } }: { session: Session; sharing: Sharing }) {
  if (!onward) return null;
  return (
    <div class="banner pass-on">
      <p>Seen your secret?</p>
      <button type="button" class="button primary" onClick={onward.go}>
        Pass to {seatName(session.picture.seats, onward.seat)}
      </button>
    </div>
  );
}
