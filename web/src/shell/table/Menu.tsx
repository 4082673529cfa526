import { SeatTag, seatName } from "../../kit";
import type { Link } from "../../kit/wire.gen";
import { page } from "../address";
import { Confirm } from "../Confirm";
import { ClockSelect, Select, Switch } from "../controls";
import { Dialog } from "../Dialog";
import { PACES, prefer, usePreferences } from "../device";
import { words } from "../games";
import { whyUnrated } from "../marks";
import { DeviceLink } from "../player/DeviceLink";
import { NotifySwitch } from "../player/NotifySwitch";
import { PrivateLink, Share } from "../Share";
import { chime } from "./alerts";
import { useInvitation } from "./useInvitation";
import type { Session } from "./useSession";

const SPEEDS = Object.keys(PACES).map(
  (speed) => [speed, words(speed)] as [keyof typeof PACES, string],
);

interface Props {
  session: Session;
  onClose: () => void;
}

export function Menu({ session, onClose }: Props) {
  const { picture, post } = session;
  const { speed, sound } = usePreferences();
  const { host, seat, seats, yours, marks } = picture;
  const playing = picture.status === "playing";
  const setSound = (sound: boolean) => {
    if (sound) chime();
    prefer({ sound });
  };
  return (
    <Dialog title="This table" onClose={onClose}>
      <div class="stack">
        <div class="row menu-seats">
          {seats.map((_, i) => (
            <SeatTag key={i} seat={i} />
          ))}
        </div>
        {marks.length > 0 && <small>{whyUnrated(picture)}</small>}
        <Select
          label="Speed of play"
          value={speed}
          choices={SPEEDS}
          onChange={(speed) => prefer({ speed })}
        />
        <Switch label="Sound on my turn" value={sound} onChange={setSound} />
        <NotifySwitch />
        {playing && host !== null && yours.includes(host) && (
          <>
            <Switch
              label="Hints for everyone"
              value={picture.hints}
              onChange={(hints) => post("settings", { hints }, host)}
            />
            <ClockSelect
              value={picture.clock}
              onChange={(clock) => post("settings", { clock }, host)}
            />
          </>
        )}
        <p class="keys">
          <small>
            By keyboard, the arrow keys move between the things that you can play, Enter plays them,
            and Tab visits everything else.
          </small>
        </p>
        <a href={page(`room/${picture.id}`)} target="_blank" rel="noreferrer">
          Show this table in the living room
        </a>
        <Links session={session} />
        {playing && seat !== null && seats[seat].away !== "resigned" && (
          <Leaving session={session} onClose={onClose} />
        )}
      </div>
    </Dialog>
  );
}

function Links({ session: { picture, post } }: { session: Session }) {
  const { id, seat, seats, yours, status } = picture;
  const invitation = useInvitation(id);
  const others = seats.flatMap(({ bot, away }, i) =>
    bot || away === "resigned" || yours.includes(i) ? [] : i,
  );
  return (
    <>
      {invitation && (
        <>
          <b>Invite someone to watch</b>
          <Share label="Link for spectators" url={invitation.url} />
        </>
      )}
      {seat !== null && <DeviceLink />}
      {yours.slice(1).map((each) => (
        <PrivateLink
          key={each}
          label={`Give ${seatName(seats, each)} a device of their own`}
          warning="Whoever opens this link plays that seat, and none of your others."
          make={() => post<Link>("link", {}, each)}
        />
      ))}
      {seat !== null && status === "playing" && others.length > 0 && (
        <details>
          <summary>Somebody has lost their seat</summary>
          <div class="stack">
            {others.map((lost) => (
              <PrivateLink
                key={lost}
                label={`Give ${seatName(seats, lost)} the seat back`}
                warning={
                  "Send them this link. It works once, when the other players have agreed and " +
                  "the seat's owner has had time to refuse. Everyone is told."
                }
                make={() => post<Link>("recovery", { seat: lost })}
              />
            ))}
          </div>
        </details>
      )}
    </>
  );
}

function Leaving({ session: { picture, post }, onClose }: Props) {
  const { seat, seats } = picture;
  const company = seats.some(({ bot, away }, i) => i !== seat && !bot && away !== "resigned");
  const act = (route: string, body?: object) => () => post(route, body).then(onClose);
  return (
    <div class="row leaving">
      {company && !seats[seat ?? 0].away && (
        <button type="button" class="button" onClick={act("away", { away: true })}>
          Leave my seat to a bot for now
        </button>
      )}
      <Confirm
        label="Resign"
        warning="You come last in this game, and cannot take your seat back."
        onConfirm={act("resign")}
      />
      <Confirm
        label="Abandon the game"
        warning={`${company ? "If everyone agrees, the" : "The"} game ends with no result.`}
        onConfirm={act("abandon", { agree: true })}
      />
    </div>
  );
}
