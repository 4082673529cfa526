import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { PictureFrame } from "../../kit/wire.gen";
import {
  acceptSockets,
  after,
  inTurn,
  OFFLINE,
  Reply,
  refusal,
  SILENCE,
  serve,
} from "../../testing/network";
import { hideTab, pass } from "../../testing/page";
import { frame } from "../../testing/pictures";
import { api } from "../api";
import { Connection, type Outage } from "./connection";

let sockets: ReturnType<typeof acceptSockets>;
let connection: Connection;
let frames: PictureFrame[];
let outage: Outage | null;

const socket = () => sockets[sockets.length - 1];
const versions = () => frames.map(({ version }) => version);

beforeEach(() => {
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  [sockets, frames, outage] = [acceptSockets(), [], null];
  connection = new Connection("t1", false, {
    frame: (each) => frames.push(each),
    presence: () => {},
    outage: (now) => {
      outage = now;
    },
  });
  socket().tell(frame(1));
});

afterEach(() => connection.close());

/** Closes the socket, and gives the milliseconds until the next is opened. */
async function drop(code?: number, reason?: string) {
  const [then, { length }] = [Date.now(), sockets];
  socket().close(code, reason);
  while (sockets.length === length && Date.now() - then < 60_000) await pass(100);
  return sockets.length > length ? Date.now() - then : Infinity;
}

describe("the socket", () => {
  test("shows an outage when it drops, and mends itself at the same seat", async () => {
    await drop();
    expect(outage).toMatchObject({ cause: null });
    expect(socket().url).toMatch(/^ws:.*\/api\/tables\/t1\/live\?.*&seat=0$/);
    socket().tell(frame(2));
    expect([outage, versions()]).toEqual([null, [1, 2]]);
  });

  test("is tried ever more slowly, up to four seconds, and quickly again once it works", async () => {
    const waits = [];
    for (let i = 0; i < 8; i++) waits.push(await drop());
    expect(waits).toEqual([300, 500, 800, 1300, 2000, 3200, 4000, 4000]);
    expect(outage?.cause?.message).toBe("The server cannot be reached.");
    socket().tell(frame(2));
    expect(await drop()).toBe(300);
  });

  test("stays for as long as it answers pings", async () => {
    for (let i = 0; i < 3; i++) {
      await pass(8000);
      expect(socket().sent.pop()).toEqual({ ping: true });
      socket().tell({ type: "pong" });
    }
    expect([sockets.length, outage]).toEqual([1, null]);
  });

  test("is replaced when it goes silent, and the requests that wait are ended", async () => {
    serve(() => SILENCE);
    const failed = vi.fn();
    api("/reviews").catch(failed);
    await pass(15_999);
    expect(outage).toBeNull();
    await pass(301);
    expect([sockets.length, failed.mock.calls.length]).toEqual([2, 1]);
    expect(outage).not.toBeNull();
  });

  test.each([401, 403, 404])("is not opened again after a refusal with %i", async (status) => {
    expect(await drop(4000 + status, "No.")).toBe(Infinity);
    expect(outage).toMatchObject({ cause: { message: "No.", status }, final: true });
  });

  test("says why it was refused for now, and gets in later", async () => {
    expect(await drop(4429, "Too many are watching.")).toBe(300);
    expect(outage).toMatchObject({ cause: { message: "Too many are watching." }, final: false });
  });

  test("prefers the sentence of a refusal's frame to the reason for the close", async () => {
    socket().tell({ type: "refusal", detail: { id: "shell/error-page", args: {}, text: "Old." } });
    await drop(4429, "Cut sho");
    expect(outage?.cause?.message).toBe("Something went wrong on this page.");
    await drop(4404, "No.");
    expect(outage).toMatchObject({ cause: { message: "No.", status: 404 }, final: true });
  });

  test("finds out by a request that its table is gone", async () => {
    serve(() => refusal(404, "There is no such table."));
    await drop();
    expect(await drop()).toBe(Infinity);
    expect(outage).toMatchObject({ cause: { status: 404 }, final: true });
  });

  test("blames a proxy only when requests get through twice and sockets do not", async () => {
    serve(() => frame(1));
    await drop();
    await drop();
    expect(outage?.cause).toBeNull();
    await drop();
    expect(outage?.cause?.message).toContain("proxy");
  });

  test("passes on no more of the seat that was followed before", () => {
    connection.follow(1);
    socket().tell(frame(2, { seat: 0, yours: [0, 1] }));
    socket().tell(frame(3, { seat: 1, yours: [0, 1] }));
    expect([socket().sent, versions()]).toEqual([[{ seat: 1 }], [1, 3]]);
  });

  test("passes on that the seat is lost", () => {
    socket().tell(frame(2, { seat: null, yours: [] }));
    expect(versions()).toEqual([1, 2]);
  });

  test("catches up with what changed while it was opening", async () => {
    await drop();
    connection.follow(1);
    hideTab(true);
    socket().tell({ type: "pong" });
    expect(socket().sent).toEqual([{ looking: false }, { seat: 1 }]);
  });

  test("says that a screen untouched for two minutes is not looking", async () => {
    const news = () => socket().sent.filter((each) => "looking" in (each as object));
    for (let seconds = 0; seconds < 120; seconds += 5) {
      expect(news()).toEqual([]);
      await pass(5000);
      socket().tell({ type: "pong" });
    }
    document.dispatchEvent(new Event("keydown"));
    expect(news()).toEqual([{ looking: false }, { looking: true }]);
  });
});

describe("a move", () => {
  test("is sent again after six seconds with no answer, as the same move", async () => {
    const asked = serve(inTurn(SILENCE, frame(2)));
    connection.move("p1", "stop");
    await pass(6000);
    expect(asked).toHaveLength(1);
    await pass(300);
    socket().tell(frame(2));
    await pass(3000);
    expect(asked.map(({ body }) => body)).toEqual(Array(2).fill({ prompt: "p1", move: "stop" }));
    expect([sockets.length, versions()]).toEqual([1, [1, 2]]);
  });

  test("outlasts a restart of the server behind a proxy", async () => {
    const asked = serve(inTurn(OFFLINE, new Reply(502), new Reply(503), frame(2)));
    const made = connection.move("p1", "stop");
    await Promise.all([made, pass(5000)]);
    expect(asked).toHaveLength(4);
  });

  test("is not sent again when it is refused", async () => {
    const asked = serve(() => refusal(409, "The table has moved on."));
    await expect(connection.move("p1", "stop")).rejects.toThrow("The table has moved on.");
    expect(asked).toHaveLength(1);
  });

  test("is shown from its answer if the socket stays silent, which is then replaced", async () => {
    serve(() => frame(2));
    connection.move("p1", "stop");
    await pass(3000);
    expect([sockets.length, versions()]).toEqual([2, [1, 2]]);
  });

  test("does not show its seat's picture once the device has turned to another", async () => {
    serve(() => frame(2, { seat: 0 }));
    connection.move("p1", "stop");
    connection.follow(1);
    await pass(3000);
    expect(versions()).toEqual([1]);
  });

  test.each([
    ["sent again", OFFLINE],
    ["shown", frame(2)],
  ])("is not %s once the table has been left", async (_, answer) => {
    const asked = serve(() => after(100, answer));
    connection.move("p1", "stop");
    connection.close();
    await pass(60_000);
    expect([asked.length, sockets.length, versions()]).toEqual([1, 1, [1]]);
  });
});
