import { SeatTag, seatName } from "../../kit";
import { t } from "../../kit/messages";
import { Confirm } from "../Confirm";
import { Switch } from "../controls";
import { Share } from "../Share";
import { toast } from "../toast";
import { useInvitation } from "./useInvitation";
import type { Session } from "./useSession";

/** The link for watching, and what a seat can do about the others and about onlookers. */
export function Company({ session }: { session: Session }) {
  const { picture, post, log } = session;
  const { id, host, seat } = picture;
  const changes = log.filter((event) => event.kind === "table-onlookers").length;
  const link = useInvitation(id, "watch-link", changes);
  const hosting = host !== null && picture.yours.includes(host);
  const watch = link && (
    <>
      <b>{t("menu-spectators")}</b>
      <Share key={link.url} label={t("menu-spectators-link")} url={link.url} />
    </>
  );
  // A lobby shows the invitation, for which this link must not be taken.
  const tucked = picture.status === "waiting";
  return (
    <>
      {!tucked && watch}
      {seat !== null && (
        <details>
          <summary>{t("company")}</summary>
          <div class="stack">
            <Others session={session} hosting={hosting} />
            {tucked && watch}
            {hosting && (
              <>
                <Switch
                  label={t("setup-listed")}
                  help={t("setup-listed-help")}
                  value={picture.listed}
                  onChange={(listed) => post("settings", { listed }, host)}
                />
                <Switch
                  label={t("company-open-chat")}
                  value={picture.open_chat}
                  onChange={(open_chat) => post("settings", { open_chat }, host)}
                />
                <Confirm
                  action="replace-link"
                  warning={t("replace-link-warning")}
                  onConfirm={() => post("watch-link", {}, host)}
                />
              </>
            )}
          </div>
        </details>
      )}
    </>
  );
}

function Others({ session: { picture, post }, hosting }: { session: Session; hosting: boolean }) {
  const { seats, yours, status, league, host } = picture;
  const block = async (seat: number) => {
    if ((await post("block", { seat })) !== null)
      toast(t("company-blocked", { name: seatName(seats, seat) }));
  };
  return (
    <>
      {seats.map(({ name, bot }, seat) => {
        if (!name || bot || yours.includes(seat)) return null;
        const about = seatName(seats, seat);
        return (
          <div key={seat} class="row other-seat">
            <SeatTag seat={seat} />
            <Confirm
              action="block"
              about={about}
              warning={t("block-warning", { name: about })}
              onConfirm={() => block(seat)}
            />
            {hosting && status === "playing" && !league && (
              <Confirm
                action="remove"
                about={about}
                warning={t("remove-warning", { name: about })}
                onConfirm={() => post("remove", { seat }, host ?? 0)}
              />
            )}
          </div>
        );
      })}
    </>
  );
}
