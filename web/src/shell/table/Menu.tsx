import { SeatTag, seatName } from "../../kit";
import { ClockSelect, Select, Switch } from "../controls";
import { Dialog } from "../Dialog";
import { PACES, prefer, usePreferences } from "../device";
import { words } from "../games";
import { chime } from "./alerts";
import { Share, useInvitation } from "./Share";
import type { Session } from "./useSession";

const SPEEDS = Object.keys(PACES).map(
  (speed) => [speed, words(speed)] as [keyof typeof PACES, string],
);

export function Menu({ session, onClose }: { session: Session; onClose: () => void }) {
  const { picture, tokens, post } = session;
  const { speed, sound, notify } = usePreferences();
  const invitation = useInvitation(picture.id);
  const { host, seat } = picture;
  const playing = picture.status === "playing";
  const setSound = (sound: boolean) => {
    if (sound) chime();
    prefer({ sound });
  };
  const setNotify = async (wanted: boolean) =>
    prefer({ notify: wanted && (await Notification.requestPermission()) === "granted" });
  return (
    <Dialog title="This table" onClose={onClose}>
      <div class="stack">
        <div class="row menu-seats">
          {picture.seats.map((_, i) => (
            <SeatTag key={i} seat={i} />
          ))}
        </div>
        <Select
          label="Speed of play"
          value={speed}
          choices={SPEEDS}
          onChange={(speed) => prefer({ speed })}
        />
        <Switch label="Sound on my turn" value={sound} onChange={setSound} />
        {isSecureContext && "Notification" in window && (
          <Switch label="Notification on my turn" value={notify} onChange={setNotify} />
        )}
        {playing && host !== null && host in tokens && (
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
        {invitation && (
          <>
            <b>Invite someone to watch</b>
            <Share label="Link for spectators" url={invitation.url} />
          </>
        )}
        {invitation && seat !== null && (
          <>
            <b>
              Move to another device
              <small>
                Keep this link private: whoever has it plays as {seatName(picture.seats, seat)}.
              </small>
            </b>
            <Share
              label="Private link to your seat"
              url={`${invitation.url}#seat=${tokens[seat]}`}
            />
          </>
        )}
        {playing && seat !== null && !picture.seats[seat].away && (
          <button
            type="button"
            class="button"
            onClick={() => post("away", { away: true }).then(onClose)}
          >
            Leave my seat to a bot for now
          </button>
        )}
      </div>
    </Dialog>
  );
}
