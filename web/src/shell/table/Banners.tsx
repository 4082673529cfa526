// What needs an answer outside the game itself. It also shows on the hand-over screen.

import { useState } from "preact/hooks";
import { say, seatName, type Text } from "../../kit";
import { t } from "../../kit/messages";
import { who } from "../../kit/outline";
import type { Link } from "../../kit/wire.gen";
import { Dialog } from "../Dialog";
import { Prose } from "../Prose";
import { ShownLink } from "../Share";
import { duration } from "../time";
import { type Answer, Banner } from "./Banner";
import type { Session } from "./useSession";
import { Watching } from "./Watching";

interface Props {
  session: Session;
}

export function Banners({ session, covered }: Props & { covered?: boolean }) {
  const { picture, recapping } = session;
  const asked = picture.status === "playing" && !recapping;
  return (
    <div class="banners">
      {asked && (
        <>
          <Requests session={session} />
          <Absences session={session} />
          <Watching session={session} />
        </>
      )}
      {asked && !covered && <PlayedForYou key={picture.seat} session={session} />}
    </div>
  );
}

function Requests({ session: { picture, post } }: Props) {
  const { undo, abandon, recovery, seats, yours } = picture;
  const [link, setLink] = useState<Link | null>(null);

  /** Yes and no for whoever here has still to answer; a way to withdraw for whoever asked. */
  const request = (
    route: string,
    { seat: asker, waiting }: { seat: number; waiting: number[] },
    yes: string,
    text: Text,
    ...more: Answer[]
  ) => {
    const voter = waiting.find((seat) => yours.includes(seat));
    const answer = (agree: boolean) => () => post(route, { agree }, voter ?? asker);
    const own: Answer[] = yours.includes(asker)
      ? [...more, [t("request-withdraw"), answer(false)]]
      : [];
    const vote: Answer[] = [
      [yes, answer(true)],
      [t("no"), answer(false)],
    ];
    const others = waiting.length > 0 && (voter === undefined || yours.length > 1);
    return (
      <Banner answers={voter === undefined ? own : vote}>
        <Prose
          text={
            others ? t.message("request-waiting", { request: text, names: waiting.map(who) }) : text
          }
        />
      </Banner>
    );
  };
  const lost = recovery && yours.includes(recovery.lost) ? recovery.lost : null;
  return (
    <>
      {undo &&
        request(
          "undo/answer",
          undo,
          t("request-allow"),
          t.message(undo.erases.length ? "request-undo.erasing" : "request-undo", {
            name: who(undo.seat),
            move: undo.label,
            others: undo.erases.map(who),
          }),
        )}
      {abandon &&
        request(
          "abandon",
          abandon,
          t("request-agree"),
          t.message("request-abandon", { name: who(abandon.seat) }),
        )}
      {recovery && lost !== null && (
        <Banner
          answers={[[t("request-refuse"), () => post("recovery/answer", { agree: false }, lost)]]}
        >
          {t.rich("request-your-seat", {}, { name: seatName(seats, recovery.seat) })}
        </Banner>
      )}
      {recovery &&
        lost === null &&
        request(
          "recovery/answer",
          recovery,
          t("request-agree"),
          t.message(recovery.opens_in ? "request-recovery.later" : "request-recovery", {
            name: who(recovery.seat),
            owner: who(recovery.lost),
            time: duration(recovery.opens_in),
          }),
          [
            t("recovery-show"),
            () => post<Link>("recovery", { seat: recovery.lost }, recovery.seat).then(setLink),
          ],
        )}
      {recovery && link && (
        <Dialog
          title={t("recovery-for", { name: seatName(seats, recovery.lost) })}
          onClose={() => setLink(null)}
        >
          <ShownLink label={t("recovery-send")} warning={t("recovery-once")} link={link} />
        </Dialog>
      )}
    </>
  );
}

function Absences({ session: { picture, presence, post } }: Props) {
  const { seats, yours, resting } = picture;
  const [patience, setPatience] = useState<number>();
  const waiter = yours.find((seat) => !seats[seat].away);
  const absent = presence?.absent.filter((seat) => !yours.includes(seat)) ?? [];
  return (
    <>
      {yours
        .filter((seat) => seats[seat].away && seats[seat].away !== "resigned")
        .map((seat) => (
          <Banner
            key={seat}
            answers={[[t("away-back"), () => post("away", { away: false }, seat)]]}
          >
            {seats[seat].away === "clock" && `${t("away-clock")} `}
            {t.rich(resting ? "away-waiting" : "away-minded", {}, { name: seatName(seats, seat) })}
          </Banner>
        ))}
      {waiter !== undefined &&
        patience !== picture.version &&
        absent.slice(0, 1).map((seat) => (
          <Banner
            key={seat}
            answers={[
              [t("absent-wait"), () => setPatience(picture.version)],
              [t("absent-replace"), () => post("stand-in", { seat }, waiter)],
            ]}
          >
            {t.rich("absent", {}, { name: seatName(seats, seat) })}
          </Banner>
        ))}
    </>
  );
}

/** The moves may be secret, so only the seat's own uncovered screen lists them. */
function PlayedForYou({ session: { picture } }: Props) {
  const { played_for_you: made, seat, seats } = picture;
  const all = made.map(say).join();
  const [read, setRead] = useState("");
  if (seat === null || seats[seat].away || !made.length || read === all) return null;
  return (
    <Banner answers={[[t("got-it"), () => setRead(all)]]}>
      <b>{t("played-for-you")}</b>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <ol class="played-for-you" tabIndex={0}>
        {made.map((label, i) => (
          <li key={i}>
            <Prose text={label} />
          </li>
        ))}
      </ol>
    </Banner>
  );
}
