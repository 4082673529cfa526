// The living room: one large screen shows what is public, and people play from their phones.

import { useEffect } from "preact/hooks";
import { withNames } from "../../kit";
import { t } from "../../kit/messages";
import type { GameDetails, Outcome } from "../../kit/wire.gen";
import { useGo } from "../address";
import { api } from "../api";
import { TopBar } from "../controls";
import { type LoadedGame, loadGame } from "../games";
import { useLoaded, Waiting } from "../loading";
import { Board } from "../table/Board";
import { Night, nextGame } from "../table/Night";
import { Setting } from "../table/Setting";
import { Standings, useCounting } from "../table/Standings";
import { Status } from "../table/Status";
import { Mute } from "../table/Tool";
import { useInvitation } from "../table/useInvitation";
import { PUBLIC, type Session, useSession } from "../table/useSession";
import { useSettled } from "../table/useSettled";
import { Gathering } from "./Gathering";
import { useTelevision } from "./useTelevision";
import "./room.css";

/** The result stays this long before the screen follows the rematch. */
const RESULT_MS = 4000;

interface Props {
  session: Session;
  game: LoadedGame;
}

export function RoomPage({ id }: { id: string }) {
  const [game, error, retry] = useLoaded(id, async () => {
    const details = await api<GameDetails>(`/tables/${id}/game`);
    return loadGame(details.id, Promise.resolve(details));
  });
  return game ? <Watched id={id} game={game} /> : <Waiting error={error} retry={retry} />;
}

function Watched({ id, game }: { id: string; game: LoadedGame }) {
  const session = useSession(id, PUBLIC, game.module.chapters);
  const fit = useTelevision();
  useEffect(() => {
    document.title = t("room-page-title", { game: game.info.name });
  }, []);
  if (!session || session instanceof Error)
    return <Waiting error={session} retry={() => location.reload()} />;
  const { status } = session.picture;
  return (
    <Setting session={session} game={game}>
      <div class={`room game-${game.info.id}`} style={fit} data-status={status}>
        {status === "waiting" ? (
          <Gathering picture={session.picture} game={game.info} />
        ) : (
          <Showing session={session} game={game} />
        )}
      </div>
    </Setting>
  );
}

function Showing({ session, game }: Props) {
  const { id, view, to_act: toAct, events, result } = session.picture;
  const invitation = useInvitation(id);
  const settled = useSettled(result !== null);
  return (
    <>
      <TopBar title={game.info.name}>
        <Status session={session} />
        <Mute />
        {invitation && !invitation.local && (
          <img class="qr" src={invitation.qr} alt={t("room-code")} />
        )}
      </TopBar>
      <Board {...{ game, view, toAct, events }} seat={null} moves={[]} decision={null} />
      {settled && <Result session={session} game={game} />}
    </>
  );
}

function Result({ session, game }: Props) {
  const { picture } = session;
  const counting = useCounting(picture, true);
  const { rematch, result, seats, night } = picture;
  const coming = nextGame(session) ? t("room-next-coming") : t("room-rematch-coming");
  const go = useGo();
  useEffect(() => {
    if (!rematch || !counting.done) return;
    const timer = setTimeout(() => go(`room/${rematch}`), RESULT_MS);
    return () => clearTimeout(timer);
  }, [rematch, counting.done]);
  return (
    <section class="room-result" aria-label={t("result")}>
      <div class={`panel stack ${night ? "with-night" : ""}`}>
        <h2>{counting.title}</h2>
        <Standings picture={picture} game={game} counting={counting} />
        {night && (
          <div class={counting.done ? undefined : "unsaid"}>
            <Night night={night} />
          </div>
        )}
        <p class={counting.done ? undefined : "unsaid"}>
          {withNames((result as Outcome).ending, seats)} {rematch ? coming : t("room-rematch-how")}
        </p>
      </div>
    </section>
  );
}
