import { useEffect, useState } from "preact/hooks";
import { t } from "../../kit/messages";
import type { GameDetails, Picture } from "../../kit/wire.gen";
import { useHint } from "../advice/useHint";
import { api } from "../api";
import { type LoadedGame, loadGame } from "../games";
import { useLoaded, Waiting } from "../loading";
import { adopt, ensurePlayer, loadMe, useMe } from "../player/me";
import { toast } from "../toast";
import { Lobby } from "./Lobby";
import { Playing } from "./Playing";
import { Setting } from "./Setting";
import { type Session, useSession } from "./useSession";
import "./table.css";
import "./small.css";
import "./overlays.css";
import "./lobby.css";
import "./final.css";

/** A private link carries a seat's token or a recovery key after the #, which no request shows. */
async function arrive(id: string): Promise<LoadedGame> {
  const carried = new URLSearchParams(location.hash.slice(1));
  const [token, key, { pathname }] = [carried.get("seat"), carried.get("recover"), location];
  await loadMe();
  if (token) await adopt(id, token);
  if (key) {
    const { seats, recovery } = await api<Picture>(`/tables/${id}`);
    if (recovery) await ensurePlayer(seats[recovery.lost].name ?? undefined);
    await api(`/tables/${id}/recovery/open`, { body: { key } });
    toast(t("recovered"));
  }
  // It stays until now, for another try.
  if (location.pathname === pathname) history.replaceState(history.state, "", pathname);
  const details = await api<GameDetails>(`/tables/${id}/game`);
  return loadGame(details.id, Promise.resolve(details));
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
  const session = useSession(id, useMe()?.id, game.module.chapters);
  if (!session || session instanceof Error) return <Waiting error={session} retry={retry} />;
  return <AtTable session={session} game={game} />;
}

function AtTable({ session, game }: { session: Session; game: LoadedGame }) {
  const hint = useHint(session);
  return (
    <Setting session={session} game={game} hint={hint}>
      {session.picture.status === "waiting" ? (
        <Lobby session={session} game={game} />
      ) : (
        <Playing session={session} game={game} hint={hint} />
      )}
    </Setting>
  );
}
