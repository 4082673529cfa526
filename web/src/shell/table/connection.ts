import type { Picture, PictureFrame, PresenceFrame } from "../../kit/wire.gen";
import { ApiError, api } from "../api";

const PING_MS = 8000;
const LONGEST_WAIT_MS = 4000;
const BAD_TOKEN = 4403;

export interface Listener {
  frame: (frame: PictureFrame) => void;
  presence: (frame: PresenceFrame) => void;
  online: (online: boolean) => void;
  refused: (error: Error) => void;
}

const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));
const backoff = (tries: number) =>
  Math.min(LONGEST_WAIT_MS, 300 * 1.6 ** tries) * (0.75 + Math.random() / 2);

/** A table's socket, which reconnects by itself, and its moves, which are retried safely. */
export class Connection {
  private socket?: WebSocket;
  private closed = false;
  private tries = 0;
  private heard = true;
  private readonly heartbeat = setInterval(() => this.ping(), PING_MS);

  constructor(
    private readonly id: string,
    private readonly tokens: Record<number, string>,
    private seat: number | null,
    private readonly listener: Listener,
  ) {
    this.open();
  }

  /** Look through another of this device's seats, or ask for the log again. */
  follow(seat: number | null) {
    this.seat = seat;
    this.send({ token: this.token, also: Object.values(this.tokens) });
  }

  /** A prompt can be answered only once, so sending again can never play twice. */
  async move(prompt: string, move: string) {
    const call = { token: this.token, body: { prompt, move } };
    for (let tries = 0; !this.closed; tries++) {
      try {
        const picture = await api<Picture>(`/tables/${this.id}/moves`, call);
        if (this.socket?.readyState === WebSocket.OPEN || picture.seat !== this.seat) return;
        return this.listener.frame({ ...picture, type: "picture", events: [] });
      } catch (error) {
        if (!(error instanceof ApiError) || ![0, 502, 504].includes(error.status)) throw error;
        await sleep(backoff(tries));
      }
    }
  }

  close() {
    this.closed = true;
    clearInterval(this.heartbeat);
    this.drop();
  }

  private get token() {
    return this.seat === null ? undefined : this.tokens[this.seat];
  }

  private open() {
    if (this.closed) return;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.heard = true;
    this.socket = new WebSocket(`${scheme}://${location.host}/api/tables/${this.id}/live`);
    this.socket.onopen = () => this.seat !== null && this.follow(this.seat);
    this.socket.onclose = (event) =>
      event.code === BAD_TOKEN ? this.listener.refused(new Error(event.reason)) : this.reopen();
    this.socket.onmessage = (message) => {
      const frame = JSON.parse(message.data);
      this.heard = true;
      if (frame.type === "presence") this.listener.presence(frame);
      if (frame.type !== "picture" || frame.seat !== this.seat) return;
      this.tries = 0;
      this.listener.online(true);
      this.listener.frame(frame);
    };
  }

  private drop() {
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private reopen() {
    this.drop();
    this.listener.online(false);
    setTimeout(() => this.open(), backoff(this.tries++));
  }

  /** A dead network closes no socket, so silence after a ping counts as a drop. */
  private ping() {
    if (!this.socket) return;
    if (!this.heard) return this.reopen();
    this.heard = false;
    this.send({ ping: true });
  }

  private send(message: object) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
}
