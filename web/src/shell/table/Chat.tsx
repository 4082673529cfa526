import { Icon, useRedraw } from "../../kit";
import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import { type ApiError, api, sentence, wasLost } from "../api";
import { backoff, RESEND_MS, sleep } from "./connection";
import type { Session } from "./useSession";

interface Message {
  text: string;
  seat: number;
  /** The server says a message with this key only once, so sending it again is safe. */
  key: string;
  /** A try of it may have arrived, whatever becomes of the later ones. */
  doubtful?: boolean;
  /** Why it was not sent, or may not have been. */
  failure?: string;
}

const TRIES = 3;

/** A table's unsent words. They outlive the form, which a hand-over or the start takes away. */
class Outbox {
  draft = "";
  failed: Message[] = [];
  changed = () => {};
  private queue = Promise.resolve();

  constructor(private readonly table: string) {}

  /** Messages go one at a time, so that they arrive in order. */
  send(message: Message) {
    this.queue = this.queue.then(() => this.deliver(message, TRIES));
  }

  private async deliver(message: Message, tries: number): Promise<void> {
    const { text, seat, key } = message;
    try {
      const call = { body: { text, key }, patience: RESEND_MS };
      await api(`/tables/${this.table}/chat?seat=${seat}`, call);
    } catch (error) {
      message.doubtful ||= wasLost(error) || (error as ApiError).status >= 500;
      if (wasLost(error) && tries > 1)
        return sleep(backoff(TRIES - tries)).then(() => this.deliver(message, tries - 1));
      const failure = t(message.doubtful ? "chat-doubtful" : "chat-unsent", {
        why: sentence(error),
      });
      this.failed.push({ ...message, failure });
      this.changed();
    }
  }

  discard(message: Message) {
    this.failed = this.failed.filter((each) => each !== message);
    this.changed();
  }
}

const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

const outboxes = new Map<string, Outbox>();

export function Chat({ session: { picture } }: { session: Session }) {
  const outbox = outboxes.get(picture.id) ?? new Outbox(picture.id);
  outboxes.set(picture.id, outbox);
  const redraw = useRedraw();
  outbox.changed = redraw;
  const { seat } = picture;
  if (seat === null) return null;
  const write = (text: string) => {
    outbox.draft = text;
    redraw();
  };
  const say = (event: Event) => {
    event.preventDefault();
    if (outbox.draft.trim()) outbox.send({ text: outbox.draft, seat, key: newKey() });
    write("");
  };
  const resend = (message: Message) => {
    outbox.discard(message);
    outbox.send(message);
  };
  return (
    <>
      {outbox.failed.map((message, i) => (
        <div key={i} class="failure unsent" role="alert">
          <p>
            <Typed>{message.text}</Typed>
            <small>{message.failure}</small>
          </p>
          <button type="button" class="button" onClick={() => resend(message)}>
            {t("chat-send-again")}
          </button>
          <button type="button" class="button bare" onClick={() => outbox.discard(message)}>
            {t("chat-discard")}
          </button>
        </div>
      ))}
      <form onSubmit={say}>
        <input
          aria-label={t("chat")}
          placeholder={t("chat-placeholder")}
          maxLength={500}
          value={outbox.draft}
          onInput={(event) => write(event.currentTarget.value)}
        />
        <button type="submit" class="button bare" aria-label={t("chat-send")}>
          <Icon name="send" />
        </button>
      </form>
    </>
  );
}
