import { expect, test, vi } from "vitest";
import type { PictureFrame } from "../../kit/wire.gen";
import { mountHook, pass, user } from "../../testing/page";
import { event, frame, seat, session } from "../../testing/pictures";
import type { Session } from "./useSession";
import { useSharedDevice } from "./useSharedDevice";

type Shown = Partial<PictureFrame>;

const SECRET = { private: true };
const MOVED = { events: [event("move")] };
const decision = (secret = false) => ({ kind: "move", text: "", secret });
const turnOf = (seat: number) => ({ seat, to_act: [seat], prompt: "p", decision: decision() });

/** Ada and Bo at one device. */
function device(first: Shown) {
  const follow = vi.fn();
  const at = (shown: Shown, more?: Partial<Session>) =>
    session(frame(1, { yours: [0, 1], ...shown }), { follow, ...more });
  const hook = mountHook(useSharedDevice, at(first));
  const show = (...now: Parameters<typeof at>) => hook.update(at(...now));
  return { hook, follow, show, take: () => user(hook.now.uncover) };
}

test("with no secrets, the table turns to whoever is to act after a look at the move", async () => {
  const { hook, follow, show } = device(turnOf(0));
  show({ to_act: [1], ...MOVED });
  await pass(899);
  expect(follow).not.toHaveBeenCalled();
  await pass(1);
  expect(follow.mock.calls).toEqual([[1]]);
  show(turnOf(1));
  expect(hook.now.taker).toBeNull();
});

test.each<[string, Shown, Partial<Session>?]>([
  ["while moves are still playing out", {}, { current: false }],
  ["to somebody at another device", { to_act: [2] }],
  ["to a seat that a bot is minding", { seats: [seat("Ada"), seat("Bo", { away: "chosen" })] }],
])("it does not turn %s", async (_, shown, more) => {
  const { follow, show } = device(turnOf(0));
  show(shown, more);
  await pass(60_000);
  expect(follow).not.toHaveBeenCalled();
});

test.each<[string, Shown]>([
  ["a hidden card", SECRET],
  ["a secret decision", { decision: decision(true) }],
  ["a move that others make at the same time", { to_act: [0, 1] }],
])("%s is covered until its owner takes the device", (_, secret) => {
  const { hook, take } = device({ ...turnOf(0), ...secret });
  expect(hook.now.taker).toBe(0);
  take();
  expect(hook.now.taker).toBeNull();
});

test.each<[string, Shown]>([
  ["one person", { yours: [0] }],
  ["a finished game", { status: "over" }],
])("nothing is covered for %s", (_, shown) => {
  expect(device({ ...turnOf(0), ...SECRET, ...shown }).hook.now.taker).toBeNull();
});

test("the cover cannot be lifted from the last person's secret", async () => {
  const { hook, follow, show, take } = device({ seat: 0, to_act: [1], ...SECRET });
  take();
  expect(hook.now.taker).toBe(1);
  await pass();
  expect(follow.mock.calls).toEqual([[1]]);
  show(turnOf(1));
  take();
  expect(hook.now.taker).toBeNull();
});

test("a secret dealt out of turn is covered, and stays until its owner has seen it", async () => {
  const { hook, follow, show, take } = device(turnOf(0));
  show({ to_act: [1], ...SECRET, ...MOVED });
  expect(hook.now.taker).toBe(0);
  take();
  await pass(60_000);
  expect([hook.now.taker, hook.now.onward?.seat, follow.mock.calls]).toEqual([null, 1, []]);
  hook.now.onward?.go();
  expect(follow.mock.calls).toEqual([[1]]);
});

test("consent to an undo is asked with the secret covered", () => {
  const { hook, show, take } = device({ ...turnOf(0), ...SECRET });
  take();
  show({ ...turnOf(0), ...SECRET, undo: { seat: 0, waiting: [1], erases: [], label: "" } });
  expect([hook.now.taker, hook.now.voter]).toEqual([0, 1]);
});

test("whoever is given the device has their news until they move or put it away", () => {
  const { hook, show } = device(turnOf(0));
  show(turnOf(0), { sending: true });
  expect(hook.now.caughtUp).toBeNull();
  show(turnOf(1));
  expect(hook.now.caughtUp).not.toBeNull();
  user(() => hook.now.caughtUp?.());
  expect(hook.now.caughtUp).toBeNull();
});
