import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Icon, seatName } from "../../kit";
import { toast } from "../toast";
import { Chat } from "./Chat";
import { Log } from "./Log";
import type { Session } from "./useSession";

const BESIDE_FROM = 1200;

/** Beside the board, or below it on a narrow screen: the log and the chat. */
export function Side({ session, children }: { session: Session; children?: ComponentChildren }) {
  const { picture, presence, log } = session;
  const lines = useMemo(() => <Log events={log} />, [log]);
  useEffect(() => {
    const said = picture.events.findLast((event) => event.kind === "table-chat");
    if (!said || said.seat === null || innerWidth >= BESIDE_FROM) return;
    if (picture.yours.includes(said.seat)) return;
    toast(`${seatName(picture.seats, said.seat)}: ${(said.data as { message: string }).message}`);
  }, [picture]);
  return (
    <aside class="side" data-spot="log">
      {children}
      {lines}
      {Boolean(presence?.spectators) && (
        <p class="watching">
          <Icon name="eye" size={16} /> {presence?.spectators} watching
        </p>
      )}
      <Chat session={session} />
    </aside>
  );
}
