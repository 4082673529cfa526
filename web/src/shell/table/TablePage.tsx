import { useEffect, useState } from "preact/hooks";
import { Table } from "../../kit/table";
import type { Picture, SeatKey } from "../../kit/wire.gen";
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
  history.replaceState(null, "", location.pathname);
  const { game, seat } = await api<Picture>(`/tables/${id}`, { token });
  remember(id, { shelved: false, tokens: token && seat !== null ? { [seat]: token } : {} });
  return loadGame(game);
}

export function TablePage({ id }: { id: string }) {
  const [game, error] = useLoaded(id, () => arrive(id));
  useEffect(() => {
    const reload = () => location.hash && location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, []);
  return game ? <Seated id={id} game={game} /> : <Waiting error={error} />;
}

function Seated({ id, game }: { id: string; game: LoadedGame }) {
  const [tokens, setTokens] = useState(() => knownTable(id).tokens);
  const session = useSession(id, tokens, game.module.chapters);
  const sit = ({ seat, token }: SeatKey) => {
    remember(id, { tokens: { [seat]: token as string } });
    setTokens(knownTable(id).tokens);
  };
  if (!session || session instanceof Error) return <Waiting error={session} />;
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
          Connection lost. Reconnecting… your game is safe.
        </p>
      )}
    </Table.Provider>
  );
}
