import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Icon, seatName } from "../../kit";
import { toast } from "../toast";
import { Log } from "./Log";
import type { Session } from "./useSession";

const BESIDE_FROM = 1200;

/** Beside the board, or below it on a narrow screen: the log and the chat. */
export function Side({ session, children }: { session: Session; children?: ComponentChildren }) {
  const { picture, presence, log, post, tokens } = session;
  const [text, setText] = useState("");
  const lines = useMemo(() => <Log events={log} />, [log]);
  useEffect(() => {
    const said = picture.events.findLast((event) => event.kind === "table-chat");
    if (!said || said.seat === null || said.seat in tokens || innerWidth >= BESIDE_FROM) return;
    toast(`${seatName(picture.seats, said.seat)}: ${(said.data as { message: string }).message}`);
  }, [picture, tokens]);
  const say = async (event: Event) => {
    event.preventDefault();
    if (text.trim() && (await post("chat", { text })) !== null) setText("");
  };
  return (
    <aside class="side" data-spot="log">
      {children}
      {lines}
      {Boolean(presence?.spectators) && (
        <p class="watching">
          <Icon name="eye" size={16} /> {presence?.spectators} watching
        </p>
      )}
      {picture.seat !== null && (
        <form onSubmit={say}>
          <input
            aria-label="Chat"
            placeholder="Say something…"
            maxLength={500}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="button bare" aria-label="Send">
            <Icon name="send" />
          </button>
        </form>
      )}
    </aside>
  );
}
