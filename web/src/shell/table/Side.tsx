import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Icon, seatName } from "../../kit";
import { t } from "../../kit/messages";
import { toast } from "../toast";
import { Chat } from "./Chat";
import { Log } from "./Log";
import { said } from "./said";
import type { Session } from "./useSession";

/** As in `small.css`. */
export const isBeside = () => matchMedia("(min-width: 75em)").matches;

/** Beside the board, or below it on a narrow screen: the log and the chat. */
export function Side({ session, children }: { session: Session; children?: ComponentChildren }) {
  const { picture, presence, log } = session;
  const lines = useMemo(() => <Log events={log} />, [log]);
  useEffect(() => {
    const last = said(picture.events).at(-1);
    if (!last || last.seat === null || isBeside()) return;
    if (!picture.yours.includes(last.seat))
      toast(
        t.message("chat-said", { name: seatName(picture.seats, last.seat), text: last.message }),
      );
  }, [picture]);
  return (
    <aside class="side" data-spot="log">
      {children}
      {lines}
      {Boolean(presence?.spectators) && (
        <p class="watching">
          <Icon name="eye" size={16} /> {t("spectators", { count: presence?.spectators })}
        </p>
      )}
      <Chat session={session} />
    </aside>
  );
}
