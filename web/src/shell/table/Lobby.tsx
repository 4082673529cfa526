import { useRef, useState } from "preact/hooks";
import { HeadStartTag, Icon, SeatTag } from "../../kit";
import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import { shownName } from "../../kit/table";
import { useGo } from "../address";
import { botChoices, MATCH } from "../bots";
import { Select, TopBar } from "../controls";
import { usePreferences } from "../device";
import { coverOf, type LoadedGame } from "../games";
import { HelpDialog, tableRulebook } from "../Help";
import { CODE, LAN } from "../lan";
import { NameForm } from "../NameForm";
import { useFriends } from "../player/friends";
import { ensurePlayer, refreshMe } from "../player/me";
import { Differences, Modules } from "../rules/Differences";
import { Share } from "../Share";
import { toast } from "../toast";
import { useTurnAlert } from "./alerts";
import { Company } from "./Company";
import { Night } from "./Night";
import { Side } from "./Side";
import { useInvitation } from "./useInvitation";
import type { Session } from "./useSession";

/** The table while seats are still open, or kept for people who have not come. */
export function Lobby({ session, game }: { session: Session; game: LoadedGame }) {
  const { picture } = session;
  const [reading, setReading] = useState(false);
  useTurnAlert(game.info.name, false);
  return (
    <div class={`table-frame game-${picture.game}`} data-status="waiting">
      <TopBar title={game.info.name}>
        <button type="button" class="button bare" onClick={() => setReading(true)}>
          {t("lobby-rules")}
        </button>
      </TopBar>
      <main class="lobby">
        {picture.seats.some((seat) => seat.declined) && (
          <p class="panel declined" role="status">
            {t.rich("lobby-was-declined", {})}
          </p>
        )}
        <div class="panel">
          <img class="lobby-cover" src={coverOf(picture.game)} alt="" />
          <section class="stack">
            <YourSeat session={session} />
            <Seats session={session} game={game} />
            {picture.night && <Night night={picture.night} />}
            <Modules game={game.info} explained />
            <Differences game={game.info} />
            {picture.seat !== null && <Company session={session} />}
          </section>
          {!picture.watching && picture.seats.some((seat) => !seat.name) && (
            <Invite session={session} />
          )}
        </div>
      </main>
      <Side session={session} />
      {reading && (
        <HelpDialog
          game={game}
          rulebook={tableRulebook(picture.id)}
          onClose={() => setReading(false)}
        />
      )}
    </div>
  );
}

function YourSeat({ session: { picture, post } }: { session: Session }) {
  const { seat, seats, yours } = picture;
  const { name } = usePreferences();
  const go = useGo();
  const named = (route: string, name: string) => post(route, { name }).then(refreshMe);
  const join = (name: string) => ensurePlayer(name).then(() => named("join", name), toast);
  const sat = useRef(false);
  sat.current ||= seat !== null;
  const leave = async () => {
    if ((await Promise.all(yours.map((each) => post("leave", {}, each)))).every(Boolean)) go("");
  };
  const open = !picture.watching && seats.some((each) => !each.name);
  if (seat === null)
    return (
      <>
        <h2>{open ? t("lobby-join") : t("lobby-watching")}</h2>
        {sat.current && <p role="status">{t("lobby-unseated")}</p>}
        {open ? (
          <NameForm name={name} action={t("lobby-sit")} primary submit={join} />
        ) : (
          <p>{picture.watching ? t("lobby-watch-link") : t("lobby-full")}</p>
        )}
      </>
    );
  const invited = seats[seat].invited;
  return (
    <>
      <h2>{invited ? t("lobby-invited") : t("lobby-waiting")}</h2>
      <div class="row own-seat">
        {invited ? (
          <button type="button" class="button primary" onClick={() => post("join")}>
            {t("accept")}
          </button>
        ) : (
          <NameForm
            name={seats[seat].name ?? ""}
            action={t("rename")}
            submit={(name) => named("name", name)}
          />
        )}
        <button type="button" class="button" onClick={leave}>
          {invited ? t("decline") : t("lobby-leave")}
        </button>
      </div>
    </>
  );
}

function Seats({ session: { picture, post }, game }: { session: Session; game: LoadedGame }) {
  const { host, seats, yours } = picture;
  const [bot, setBot] = useState(MATCH);
  const hosting = host !== null && yours.includes(host);
  return (
    <>
      <ul class="stack">
        {seats.map(({ name, invited, declined }, seat) => (
          <li key={seat} class={name && !invited ? "taken" : undefined}>
            <SeatTag seat={seat} />
            <HeadStartTag seat={seat} />
            <span>
              {invited
                ? t("lobby-seat-invited")
                : declined
                  ? t("lobby-seat-declined")
                  : seat === host && t("lobby-seat-host")}
            </span>
            {hosting && name && seat !== host && (
              <button
                type="button"
                class="button bare"
                aria-label={t("lobby-remove", { name: shownName(name) })}
                onClick={() => post("remove", { seat }, host)}
              >
                <Icon name="close" size={16} />
              </button>
            )}
          </li>
        ))}
      </ul>
      <p class="lobby-note">{t("lobby-starts")}</p>
      {hosting && (
        <div class="row">
          <Select
            label={t("lobby-level")}
            hideLabel
            value={bot}
            choices={botChoices(game.info.bots)}
            onChange={setBot}
          />
          <button type="button" class="button" onClick={() => post("start", { bot }, host)}>
            {t("lobby-fill")}
          </button>
        </div>
      )}
    </>
  );
}

function Invite({ session: { picture, post } }: { session: Session }) {
  const invitation = useInvitation(picture.id);
  const friends = useFriends().filter(({ name }) => picture.seats.every((s) => s.name !== name));
  const seated = picture.seat !== null;
  if (!invitation) return null;
  return (
    <section class={`stack ${seated ? "invite" : ""}`}>
      <h2>{t("invite-friends")}</h2>
      {seated && friends.length > 0 && (
        <div class="row">
          {friends.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              class="button"
              aria-label={t("invite", { name: shownName(name) })}
              onClick={() => post("invite", { player: id })}
            >
              <Icon name="plus" size={14} /> <Typed>{shownName(name)}</Typed>
            </button>
          ))}
        </div>
      )}
      <Share label={t("invitation-link")} url={invitation.url} />
      {invitation.local ? (
        <p>{t.rich("lobby-local", CODE, LAN)}</p>
      ) : (
        <img class="qr" src={invitation.qr} alt={t("invitation-code")} />
      )}
    </section>
  );
}
