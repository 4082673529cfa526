import { useEffect, useMemo, useState } from "preact/hooks";
import type { PresenceFrame } from "../../kit/wire.gen";
import { api } from "../api";
import { knownTable, remember } from "../device";
import { toast } from "../toast";
import { Connection, type Outage } from "./connection";
import { Playback, type Scene } from "./playback";
import { recap } from "./recap";

/** A table as this device follows it. */
export interface Session extends Scene {
  online: boolean;
  /** While it is not online: why, if the server can be reached. */
  obstacle: string | null;
  presence: PresenceFrame | null;
  /** A move is on its way to the server. */
  sending: boolean;
  /** Which of this device's seats moved last. */
  mover: number | null;
  /** Asks to take that move back, whichever seat the table has turned to since. */
  undo: () => void;
  play: (name: string) => void;
  follow: (seat: number) => void;
  hold: (held: boolean) => void;
  hurry: () => void;
  /** POSTs to one of the table's routes. A refusal is shown, and gives null. */
  post: <T>(route: string, body?: object, seat?: number) => Promise<T | null>;
}

/** In place of a player: nobody, whoever this browser's player is. */
export const PUBLIC = Symbol();

/** A socket speaks for the player that the browser had when it opened, so a new one reopens it. */
export function useSession(
  id: string,
  player: string | undefined | typeof PUBLIC,
  chapters: string[] = [],
): Session | Error | null {
  const [scene, setScene] = useState<Scene | null>(null);
  const [presence, setPresence] = useState<PresenceFrame | null>(null);
  const [outage, setOutage] = useState<Outage | null>(null);
  const [mover, setMover] = useState(() => knownTable(id).mover ?? null);
  const [answered, setAnswered] = useState<string | null>(null);

  const { playback, connection } = useMemo(() => {
    const playback = new Playback(setScene, chapters);
    const connection: Connection = new Connection(id, player === PUBLIC, {
      frame: (frame) => {
        const seen = playback.latest?.version ?? knownTable(id).seen;
        playback.push(frame, frame.log ? recap(frame, seen) : null);
        const undone = frame.events.findLast((event) => event.kind === "table-undo")?.seat;
        if (undone !== undefined)
          connection.follow(undone !== null && frame.yours.includes(undone) ? undone : frame.seat);
        // Some of the chat has gone.
        else if (frame.events.some(({ kind }) => kind === "table-leave" || kind === "table-unsaid"))
          connection.follow(frame.seat);
        if (frame.log) setAnswered(null);
      },
      presence: setPresence,
      outage: setOutage,
    });
    return { playback, connection };
  }, [id, player]);

  useEffect(
    () => () => {
      connection.close();
      playback.stop();
    },
    [connection, playback],
  );

  // What a hidden tab goes through has not been seen.
  const showing = scene?.picture;
  useEffect(() => {
    if (showing?.yours.length && !document.hidden) remember(id, { seen: showing.version });
    if (showing?.prompt && showing.seats[showing.seat ?? 0].starts_in)
      connection.shown(showing.prompt);
  }, [showing]);

  const actions = useMemo(
    () => ({
      follow: (seat: number) => connection.follow(seat),
      hold: (held: boolean) => playback.hold(held),
      hurry: () => playback.hurry(),
    }),
    [connection, playback],
  );

  if (outage?.final || !scene) return outage?.cause ?? null;
  const { prompt, seat, yours } = scene.picture;
  const sending = prompt !== null && prompt === answered;
  const post = <T>(route: string, body = {}, as = seat) =>
    api<T>(`/tables/${id}/${route}${as === null ? "" : `?seat=${as}`}`, { body }).catch((error) => {
      toast(error);
      return null;
    });
  return {
    ...scene,
    ...actions,
    online: outage === null,
    obstacle: outage?.cause?.status ? outage.cause.message : null,
    mover: mover !== null && yours.includes(mover) ? mover : null,
    undo: () => post("undo", {}, mover !== null && yours.includes(mover) ? mover : seat),
    presence,
    sending,
    play: (name) => {
      if (prompt === null || seat === null || sending) return;
      if (seat !== mover) remember(id, { mover: seat });
      setMover(seat);
      setAnswered(prompt);
      connection.move(prompt, name).catch((error) => {
        setAnswered(null);
        toast(error);
      });
    },
    post,
  };
}
