// Stands in for `fetch` and `WebSocket`. It uses only promises and timers, so a test sets the pace.
import { vi } from "vitest";

export interface Asked {
  method: string;
  /** The address after `/api`. */
  route: string;
  body: unknown;
  headers: Headers;
}

export class Reply {
  constructor(
    readonly status: number,
    readonly text = "",
  ) {}
}

export const refusal = (status: number, detail: string) =>
  new Reply(status, JSON.stringify({ detail }));

/** The request fails at once. */
export const OFFLINE = Symbol();
/** No answer ever comes. */
export const SILENCE = new Promise(() => {});

export const after = (ms: number, answer: unknown) =>
  new Promise((wake) => setTimeout(wake, ms, answer));

function responseTo(answer: unknown) {
  if (answer === OFFLINE) throw new TypeError("Failed to fetch");
  const { status, text } =
    answer instanceof Reply ? answer : new Reply(200, JSON.stringify(answer));
  const [json, blob] = [async () => JSON.parse(text), async () => ({ text: async () => text })];
  return { ok: status < 300, status, json, blob };
}

/** Answers every request from now on. Gives a list that grows by each. */
export function serve(answer: (asked: Asked) => unknown): Asked[] {
  const all: Asked[] = [];
  vi.stubGlobal("fetch", (address: string | URL, init: RequestInit) => {
    const asked = {
      method: init.method ?? "GET",
      route: `${address}`.replace(/^.*?\/api/, ""),
      body: init.body && JSON.parse(init.body as string),
      headers: new Headers(init.headers),
    };
    all.push(asked);
    const aborted = new Promise((_, fail) => init.signal?.addEventListener("abort", fail));
    return Promise.race([answer(asked), aborted]).then(responseTo);
  });
  return all;
}

/** Gives these answers in turn, and the last one ever after. */
export const inTurn =
  (...answers: unknown[]) =>
  () =>
    answers.length > 1 ? answers.shift() : answers[0];

/** Gives a list that grows by each socket that the page opens, for the test to be its server. */
export function acceptSockets() {
  class Socket {
    static OPEN = 1;
    readyState = 0;
    sent: unknown[] = [];
    onopen?: () => void;
    onmessage?: (message: { data: string }) => void;
    onclose?: (closing: { code: number; reason: string }) => void;

    constructor(readonly url: string) {
      all.push(this);
    }

    send(text: string) {
      this.sent.push(JSON.parse(text));
    }

    close(code = 1006, reason = "") {
      this.readyState = 3;
      this.onclose?.({ code, reason });
    }

    /** Delivers a frame, and first opens the socket if need be. */
    tell(frame: object) {
      if (this.readyState === 0) {
        this.readyState = Socket.OPEN;
        this.onopen?.();
      }
      this.onmessage?.({ data: JSON.stringify(frame) });
    }
  }
  const all: Socket[] = [];
  vi.stubGlobal("WebSocket", Socket);
  return all;
}
