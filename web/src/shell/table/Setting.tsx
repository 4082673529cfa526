import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../kit/messages";
import { NO_TABLE, Table } from "../../kit/table";
import { page } from "../address";
import type { Hinting } from "../advice/useHint";
import type { LoadedGame } from "../games";
import { Voice } from "../Prose";
import type { Session } from "./useSession";

const SLOW_MS = 1500;

interface Props {
  session: Session;
  game: LoadedGame;
  hint?: Hinting;
  children: ComponentChildren;
}

/** Tells all that is drawn inside it about the live table, and says when the connection is lost. */
export function Setting({ session, game, hint, children }: Props) {
  const { picture, presence, beat, past } = session;
  const { seats, seat, to_act: toAct, prompt } = picture;
  const headStart = game.info.head_start;
  const connected = presence?.connected ?? null;
  const { plan } = hint ?? NO_TABLE;
  const play = (name: string) => {
    if (!session.sending) hint?.follow(name);
    session.play(name);
  };
  return (
    <Table.Provider
      value={{ seats, seat, headStart, toAct, connected, prompt, plan, beat, past, play }}
    >
      <Voice.Provider value={game.module}>{children}</Voice.Provider>
      {session.online && session.sending && <StillSending />}
      {!session.online && (
        <p class="offline" role="alert">
          {t("offline", { cause: session.obstacle ?? t("offline-lost") })}{" "}
          <a href={page()}>{t("back-to-games")}</a>
        </p>
      )}
    </Table.Provider>
  );
}

function StillSending() {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return slow ? (
    <p class="offline" role="status">
      {t("still-sending")}
    </p>
  ) : null;
}
