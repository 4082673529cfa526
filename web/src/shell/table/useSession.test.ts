import { beforeEach, expect, test, vi } from "vitest";
import { acceptSockets, after, refusal, serve } from "../../testing/network";
import { hideTab, mountHook, pass, user } from "../../testing/page";
import { event, frame, seat } from "../../testing/pictures";
import { knownTable, prefer } from "../device";
import { type Session, useSession } from "./useSession";

const SHARED = { yours: [0, 1] };

beforeEach(() => prefer({ speed: "instant" }));

function sitDown(first = frame(1, { prompt: "p1", log: [] })) {
  const sockets = acceptSockets();
  const hook = mountHook<string, Session>((player) => useSession("t1", player) as Session, "ada");
  const tell = (next: object) => user(() => sockets.at(-1)?.tell(next));
  tell(first);
  return { hook, sockets, tell };
}

test("a decision takes one move, and another only if that is refused", async () => {
  const asked = serve(() => after(100, refusal(422, "That is not legal.")));
  const toasts = vi.fn();
  addEventListener("toast", (toast) => toasts((toast as CustomEvent).detail), { once: true });
  const { hook } = sitDown();
  user(() => hook.now.play("stop"));
  user(() => hook.now.play("roll"));
  expect([asked.length, hook.now.sending]).toEqual([1, true]);
  await pass(100);
  expect([toasts.mock.calls, hook.now.sending]).toEqual([[["That is not legal."]], false]);
});

test("a shared device undoes the last move made there, and turns back to its maker", async () => {
  const asked = serve(() => frame(2));
  const { hook, sockets, tell } = sitDown(frame(1, { ...SHARED, prompt: "p1", log: [] }));
  user(() => hook.now.play("stop"));
  hook.now.follow(1);
  tell(frame(2, { ...SHARED, seat: 1, log: [] }));
  hook.now.undo();
  expect(asked.at(-1)?.route).toBe("/tables/t1/undo?seat=0");
  tell(frame(3, { ...SHARED, seat: 1, events: [event("table-undo", 0)] }));
  expect(sockets[0].sent).toEqual([{ seat: 1 }, { seat: 0 }]);
});

test("the clock is told when a decision reaches the screen", () => {
  const seats = [seat("Ada", { starts_in: 5 }), seat("Bo")];
  const { sockets } = sitDown(frame(1, { prompt: "p1", seats, log: [] }));
  expect(sockets[0].sent).toEqual([{ shown: "p1" }]);
});

test("what a hidden tab goes through has not been seen", () => {
  const { tell } = sitDown();
  hideTab(true);
  tell(frame(2));
  expect(knownTable("t1").seen).toBe(1);
});

test("the table stays on screen through an outage, but not once it is gone", async () => {
  const { hook, sockets } = sitDown();
  sockets[0].close(4429, "Too many are watching.");
  await pass(1000);
  expect(hook.now).toMatchObject({ online: false, obstacle: "Too many are watching." });
  sockets[1].close(4404, "There is no such table.");
  await pass();
  expect(hook.now).toBeInstanceOf(Error);
});

test("a new player gets a new socket", () => {
  const { hook, sockets } = sitDown();
  hook.update("bo");
  expect(sockets.map(({ readyState }) => readyState)).toEqual([3, 0]);
});
