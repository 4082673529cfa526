import { SeatTag, seatName } from "../../kit";
import { t } from "../../kit/messages";
import type { Link } from "../../kit/wire.gen";
import { page } from "../address";
import { Confirm } from "../Confirm";
import { ClockSelect, Select, Switch } from "../controls";
import { Dialog } from "../Dialog";
import { PACES, prefer, usePreferences } from "../device";
import { LanguageSwitch } from "../LanguageSwitch";
import { whyUnrated } from "../marks";
import { DeviceLink } from "../player/DeviceLink";
import { NotifySwitch } from "../player/NotifySwitch";
import { PrivateLink } from "../Share";
import { chime } from "./alerts";
import { Company } from "./Company";
import type { Session } from "./useSession";

const SPEEDS = Object.keys(PACES) as (keyof typeof PACES)[];
const ASKING = ["always", "playable", "urgent"] as const;

interface Props {
  session: Session;
  onClose: () => void;
}

export function Menu({ session, onClose }: Props) {
  const { picture, post } = session;
  const { speed, sound, words } = usePreferences();
  const { host, seat, seats, yours, marks, asking } = picture;
  const playing = picture.status === "playing";
  const setSound = (sound: boolean) => {
    if (sound) chime();
    prefer({ sound });
  };
  return (
    <Dialog title={t("menu-title")} onClose={onClose}>
      <div class="stack">
        <div class="row menu-seats">
          {seats.map((_, i) => (
            <SeatTag key={i} seat={i} />
          ))}
        </div>
        {marks.length > 0 && <small>{whyUnrated(picture)}</small>}
        <LanguageSwitch labelled />
        <Select
          label={t("menu-speed")}
          value={speed}
          choices={SPEEDS.map((each) => [each, t(`speed-${each}`)])}
          onChange={(speed) => prefer({ speed })}
        />
        <Switch label={t("menu-sound")} value={sound} onChange={setSound} />
        <Switch
          label={t("words-mode")}
          help={t("words-mode.help")}
          value={words}
          onChange={(words) => prefer({ words })}
        />
        <NotifySwitch />
        {asking && seat !== null && (
          <Select
            label={
              yours.length > 1
                ? t("menu-asking-for", { name: seatName(seats, seat) })
                : t("menu-asking")
            }
            help={t(`asking-${asking}.help`)}
            value={asking}
            choices={ASKING.map((each) => [each, t(`asking-${each}`)])}
            onChange={(asking) => post("asking", { asking })}
          />
        )}
        {playing && host !== null && yours.includes(host) && !picture.league && !picture.daily && (
          <>
            <Switch
              label={t("menu-hints")}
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
          <small>{t("menu-keys")}</small>
        </p>
        {picture.daily !== "today" && (
          <>
            <a href={page(`room/${picture.id}`)} target="_blank" rel="noreferrer">
              {t("menu-room")}
            </a>
            <Company session={session} />
          </>
        )}
        <Links session={session} />
        {playing && seat !== null && seats[seat].away !== "resigned" && (
          <Leaving session={session} onClose={onClose} />
        )}
      </div>
    </Dialog>
  );
}

function Links({ session: { picture, post } }: { session: Session }) {
  const { seat, seats, yours, status } = picture;
  const others = seats.flatMap(({ bot, away }, i) =>
    bot || away === "resigned" || yours.includes(i) ? [] : i,
  );
  return (
    <>
      {seat !== null && <DeviceLink />}
      {yours.slice(1).map((each) => (
        <PrivateLink
          key={each}
          label={t("menu-own-device", { name: seatName(seats, each) })}
          warning={t("menu-own-device-warning")}
          make={() => post<Link>("link", {}, each)}
        />
      ))}
      {seat !== null && status === "playing" && others.length > 0 && (
        <details>
          <summary>{t("menu-lost-seat")}</summary>
          <div class="stack">
            {others.map((lost) => (
              <PrivateLink
                key={lost}
                label={t("menu-give-back", { name: seatName(seats, lost) })}
                warning={t("menu-give-back-warning")}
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
          {t("menu-step-away")}
        </button>
      )}
      <Confirm action="resign" warning={t("menu-resign-warning")} onConfirm={act("resign")} />
      <Confirm
        action="abandon"
        warning={t(company ? "menu-abandon-warning" : "menu-abandon-warning.alone")}
        onConfirm={act("abandon", { agree: true })}
      />
    </div>
  );
}
