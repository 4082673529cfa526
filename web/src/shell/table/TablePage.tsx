import { useEffect, useState } from "preact/hooks";
import { Table } from "../../kit/table";
import type { Picture, SeatKey } from "../../kit/wire.gen";
import { page } from "../address";
import { api } from "../api";
import { knownTable, remember } from "../device";
import { type LoadedGame, loadGame } from "../games";
import { useLoaded, Waiting } from "../loading";
import { Voice } from "../Prose";
import { Lobby } from "./Lobby";
import { Playing } from "./Playing";
import { useHint } from "./useHint";
import { type Session, useSession } from "./useSession";
import "./table.css";
import "./overlays.css";
import "./lobby.css";
import "./final.css";

/** A private link carries a seat's token after the #, which never reaches the server. */
async function arrive(id: string): Promise<LoadedGame> {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat") ?? undefined;
  const { pathname } = location;
  const { game, seat } = await api<Picture>(`/tables/${id}`, { token });
  // It stays until now, for another try.
  if (location.pathname === pathname) history.replaceState(null, "", pathname);
  remember(id, { shelved: false, tokens: token && seat !== null ? { [seat]: token } : {} });
  return loadGame(game);
}

export function TablePage({ id }: { id: string }) {
  const [game, error, retry] = useLoaded(id, () => arrive(id));
  const [visit, setVisit] = useState(0);
  useEffect(() => {
    const reload = () => location.hash && location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);
  if (!game) return <Waiting error={error} retry={retry} />;
  return <Seated key={visit} id={id} game={game} retry={() => setVisit(visit + 1)} />;
}

function Seated({ id, game, retry }: { id: string; game: LoadedGame; retry: () => void }) {
  const [tokens, setTokens] = useState(() => knownTable(id).tokens);
  const session = useSession(id, tokens, game.module.chapters);
  const sit = ({ seat, token }: SeatKey) => {
    remember(id, { tokens: { [seat]: token as string } });
    setTokens(knownTable(id).tokens);
  };
  if (!session || session instanceof Error) return <Waiting error={session} retry={retry} />;
  return <Room session={session} game={game} sit={sit} />;
}

function Room({
  session,
  game,
  sit,
}: {
  session: Session;
  game: LoadedGame;
  sit: (key: SeatKey) => void;
}) {
  const { picture, presence, beat, play } = session;
  const hint = useHint(session);
  const context = {
    seats: picture.seats,
    seat: picture.seat,
    toAct: picture.to_act,
    connected: presence?.connected ?? null,
    prompt: picture.prompt,
    hinted: hint.shown,
    beat,
    play,
  };
  return (
    <Table.Provider value={context}>
      <Voice.Provider value={game.module}>
        {picture.status === "waiting" ? (
          <Lobby session={session} game={game} sit={sit} />
        ) : (
          <Playing session={session} game={game} hint={hint} />
        )}
      </Voice.Provider>
      {!session.online && (
        <p class="offline" role="alert">
          {session.obstacle ?? "Connection lost."} Reconnecting… your game is safe.{" "}
          <a href={page()}>Back to the games</a>
        </p>
      )}
    </Table.Provider>
  );
}
