// What needs an answer outside the game itself. It also shows on the hand-over screen.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { listed, seatName } from "../../kit";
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
  const names = (some: number[]) => listed(some.map((seat) => seatName(seats, seat)));
  /** Yes and no for whoever here has still to answer; a way to withdraw for whoever asked. */
  const request = (
    route: string,
    { seat: asker, waiting }: { seat: number; waiting: number[] },
    yes: string,
    text: ComponentChildren,
    ...more: Answer[]
  ) => {
    const voter = waiting.find((seat) => yours.includes(seat));
    const say = (agree: boolean) => () => post(route, { agree }, voter ?? asker);
    const own: Answer[] = yours.includes(asker) ? [...more, ["Never mind", say(false)]] : [];
    const vote: Answer[] = [
      [yes, say(true)],
      ["No", say(false)],
    ];
    const others = waiting.length > 0 && (voter === undefined || yours.length > 1);
    return (
      <Banner answers={voter === undefined ? own : vote}>
        <b>{names([asker])}</b> {text}
        {others && ` Waiting for ${names(waiting)}.`}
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
          "Allow it",
          <>
            asks to take back{" "}
            <i>
              <Prose text={undo.label} />
            </i>
            .
            {undo.erases.length > 0 &&
              ` ${names(undo.erases)} would have to play again from there.`}
          </>,
        )}
      {abandon && request("abandon", abandon, "Agree", "proposes to end the game with no result.")}
      {recovery && lost !== null && (
        <Banner answers={[["Refuse", () => post("recovery/answer", { agree: false }, lost)]]}>
          <b>{names([recovery.seat])}</b> says that you have lost your seat, and has made a link
          that would open it. If you did not ask for one, refuse.
        </Banner>
      )}
      {recovery &&
        lost === null &&
        request(
          "recovery/answer",
          recovery,
          "Agree",
          `asks to give ${names([recovery.lost])} their lost seat back, secrets and all.${
            recovery.opens_in ? ` The link opens in ${duration(recovery.opens_in)}.` : ""
          }`,
          [
            "Show the link",
            () => post<Link>("recovery", { seat: recovery.lost }, recovery.seat).then(setLink),
          ],
        )}
      {recovery && link && (
        <Dialog title={`For ${names([recovery.lost])}`} onClose={() => setLink(null)}>
          <ShownLink label="Send them this link" warning="It works once." link={link} />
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
          <Banner key={seat} answers={[["I am back", () => post("away", { away: false }, seat)]]}>
            {seats[seat].away === "clock" && "The time ran out. "}
            {resting ? "The game is waiting for " : "A bot is minding the seat of "}
            <b>{seatName(seats, seat)}</b>.
          </Banner>
        ))}
      {waiter !== undefined &&
        patience !== picture.version &&
        absent.slice(0, 1).map((seat) => (
          <Banner
            key={seat}
            answers={[
              ["Keep waiting", () => setPatience(picture.version)],
              ["Let a bot play", () => post("stand-in", { seat }, waiter)],
            ]}
          >
            <b>{seatName(seats, seat)}</b> has been gone a while. A bot can mind the seat until they
            are back.
          </Banner>
        ))}
    </>
  );
}

/** The moves may be secret, so only the seat's own uncovered screen lists them. */
function PlayedForYou({ session: { picture } }: Props) {
  const { played_for_you: made, seat, seats } = picture;
  const [read, setRead] = useState("");
  if (seat === null || seats[seat].away || !made.length || read === `${made}`) return null;
  return (
    <Banner answers={[["Got it", () => setRead(`${made}`)]]}>
      <b>While you were away, a bot played for you:</b>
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
