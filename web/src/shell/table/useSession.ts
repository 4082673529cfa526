import { useEffect, useMemo, useState } from "preact/hooks";
import type { PresenceFrame } from "../../kit/wire.gen";
import { api } from "../api";
import { toast } from "../toast";
import { Connection } from "./connection";
import { Playback, type Scene } from "./playback";

/** A table as this device follows it. */
export interface Session extends Scene {
  tokens: Record<number, string>;
  online: boolean;
  presence: PresenceFrame | null;
  /** The picture shown is the server's latest, or its decision still stands. */
  current: boolean;
  /** A move is on its way to the server. */
  sending: boolean;
  play: (name: string) => void;
  follow: (seat: number) => void;
  hold: (held: boolean) => void;
  hurry: () => void;
  /** POSTs to one of the table's routes. A refusal is shown, and gives null. */
  post: <T>(route: string, body?: object, seat?: number) => Promise<T | null>;
}

export function useSession(
  id: string,
  tokens: Record<number, string>,
  chapters: string[] = [],
): Session | Error | null {
  const [scene, setScene] = useState<Scene | null>(null);
  const [presence, setPresence] = useState<PresenceFrame | null>(null);
  const [online, setOnline] = useState(true);
  const [refusal, setRefusal] = useState<Error | null>(null);
  const [answered, setAnswered] = useState<string | null>(null);
  const [latest, setLatest] = useState<{ version: number; prompt: string | null } | null>(null);

  const { playback, connection } = useMemo(() => {
    const playback = new Playback(setScene, chapters);
    const [first] = Object.keys(tokens).map(Number);
    const connection: Connection = new Connection(id, tokens, first ?? null, {
      frame: (frame) => {
        playback.push(frame);
        setLatest(playback.latest);
        if (frame.events.some((event) => event.kind === "table-undo"))
          connection.follow(frame.seat);
        if (frame.log) setAnswered(null);
      },
      presence: setPresence,
      online: setOnline,
      refused: setRefusal,
    });
    return { playback, connection };
  }, [id, tokens]);

  useEffect(
    () => () => {
      connection.close();
      playback.stop();
    },
    [connection, playback],
  );

  const actions = useMemo(
    () => ({
      follow: (seat: number) => connection.follow(seat),
      hold: (held: boolean) => playback.hold(held),
      hurry: () => playback.hurry(),
    }),
    [connection, playback],
  );

  if (refusal || !scene) return refusal;
  const { prompt, version, seat } = scene.picture;
  const sending = prompt !== null && prompt === answered;
  return {
    ...scene,
    ...actions,
    tokens,
    online,
    presence,
    sending,
    current: version === latest?.version || (prompt !== null && prompt === latest?.prompt),
    play: (name) => {
      if (prompt === null || sending) return;
      setAnswered(prompt);
      connection.move(prompt, name).catch((error) => {
        setAnswered(null);
        toast(error);
      });
    },
    post: <T>(route: string, body = {}, as = seat ?? -1) =>
      api<T>(`/tables/${id}/${route}`, { token: tokens[as], body }).catch((error) => {
        toast(error);
        return null;
      }),
  };
}
