import { say, type Text, t } from "../../kit/messages";
import type { Picture, PictureFrame, PresenceFrame } from "../../kit/wire.gen";
import { socketAddress } from "../address";
import { ApiError, api, giveUpWaiting, wasLost } from "../api";
import { clearNotifications } from "../player/notifications";
import { watchAttention } from "./attention";

const PING_MS = 8000;
/** A move or a message that has no answer by then is sent again. */
export const RESEND_MS = 6000;
/** A browser keeps up to this many connections, and tries each dead one before it opens another. */
const POOLED = 6;
/** A socket that has not shown a move so long after its answer came has gone silent. */
const ECHO_MS = 2500;
const LONGEST_WAIT_MS = 4000;
/** The server closes a socket that it refuses with this plus an HTTP status, after saying why. */
const REFUSED = 4000;
/** The statuses that waiting does not mend. */
const FINAL = [401, 403, 404];

export interface Outage {
  /** Null until it is known. */
  cause: ApiError | null;
  /** The socket is not opened again. */
  final?: boolean;
}

export interface Listener {
  frame: (frame: PictureFrame) => void;
  presence: (frame: PresenceFrame) => void;
  /** Null when pictures arrive. */
  outage: (outage: Outage | null) => void;
}

export const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));
export const backoff = (tries: number) =>
  Math.min(LONGEST_WAIT_MS, 300 * 1.6 ** tries) * (0.75 + Math.random() / 2);

/** A table's socket, which reconnects by itself, and its moves, which are retried safely. */
export class Connection {
  private socket?: WebSocket;
  private closed = false;
  private tries = 0;
  /** How many sockets in a row have failed while the server answered requests. */
  private blocked = 0;
  private heard = true;
  private version = 0;
  private readonly heartbeat = setInterval(() => this.ping(), PING_MS);
  private seat: number | null = null;
  private looking = !document.hidden;
  private readonly stopWatching = watchAttention((looking) => {
    this.looking = looking;
    this.send({ looking });
    if (looking) clearNotifications(this.id);
  });

  constructor(
    private readonly id: string,
    private readonly anonymous: boolean,
    private readonly listener: Listener,
  ) {
    this.open();
    clearNotifications(id);
  }

  /** Look through another of this device's seats, or ask for the log again. */
  follow(seat: number | null) {
    this.seat = seat;
    this.send({ seat });
  }

  /** The decision is on screen, so its clock may start. */
  shown(prompt: string) {
    this.send({ shown: prompt });
  }

  /** A prompt can be answered only once, so sending again can never play twice. */
  async move(prompt: string, move: string) {
    for (let tries = 0; !this.closed; tries++) {
      const patience = tries > 0 && tries < POOLED ? RESEND_MS / 3 : RESEND_MS;
      const call = { body: { prompt, move }, patience };
      try {
        const picture = await api<Picture>(`/tables/${this.id}/moves`, call);
        const socket = this.socket;
        if (socket?.readyState === WebSocket.OPEN) {
          await sleep(ECHO_MS);
          if (this.socket !== socket || this.version >= picture.version) return;
          this.reopen();
        }
        if (this.closed || picture.seat !== this.seat) return;
        return this.listener.frame({ ...picture, type: "picture", events: [] });
      } catch (error) {
        if (!wasLost(error)) throw error;
        await sleep(backoff(tries));
      }
    }
  }

  close() {
    this.closed = true;
    clearInterval(this.heartbeat);
    this.stopWatching();
    this.drop();
  }

  private open() {
    if (this.closed) return;
    this.heard = true;
    const { looking, seat } = this;
    const query = `looking=${looking}&anonymous=${this.anonymous}${seat === null ? "" : `&seat=${seat}`}`;
    this.socket = new WebSocket(socketAddress(`/tables/${this.id}/live?messages=true&${query}`));
    this.socket.onopen = () => {
      if (this.looking !== looking) this.send({ looking: this.looking });
      if (this.seat !== seat) this.follow(this.seat);
    };
    let refusal: Text | undefined;
    this.socket.onclose = ({ code, reason }) => {
      const why = code > REFUSED && say(refusal ?? reason);
      this.reopen(why ? new ApiError(why, code - REFUSED) : undefined);
    };
    this.socket.onmessage = (message) => {
      const frame = JSON.parse(message.data);
      this.heard = true;
      if (frame.type === "refusal") refusal = frame.detail;
      if (frame.type === "presence") this.listener.presence(frame);
      if (frame.type !== "picture") return;
      this.version = frame.version;
      // Frames for the seat that was followed before may still be on their way.
      if (frame.seat !== this.seat && frame.yours.includes(this.seat)) return;
      this.seat = frame.seat;
      this.tries = this.blocked = 0;
      this.listener.outage(null);
      this.listener.frame(frame);
    };
  }

  private drop() {
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private async reopen(refusal?: ApiError) {
    this.drop();
    if (this.tries === 0) this.listener.outage({ cause: null });
    const cause = refusal ?? (await this.diagnose());
    if (this.closed) return;
    const final = FINAL.includes(cause?.status ?? 0);
    this.listener.outage({ cause, final });
    if (!final) setTimeout(() => this.open(), backoff(this.tries++));
  }

  /** A browser hides why a socket did not open, so a plain request finds out what it can. */
  private async diagnose(): Promise<ApiError | null> {
    if (this.tries === 0) return null;
    try {
      await api(`/tables/${this.id}`, { patience: PING_MS });
      // Once may be a server that came back just now.
      return ++this.blocked > 1 ? new ApiError(t("error-blocked"), 503) : null;
    } catch (error) {
      this.blocked = 0;
      return error as ApiError;
    }
  }

  /** A dead network closes no socket, so silence after a ping counts as a drop. */
  private ping() {
    if (!this.socket) return;
    if (!this.heard) {
      giveUpWaiting();
      return this.reopen();
    }
    this.heard = false;
    this.send({ ping: true });
  }

  private send(message: object) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
}
