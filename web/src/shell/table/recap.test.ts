import { beforeEach, expect, test } from "vitest";
import type { PictureFrame } from "../../kit/wire.gen";
import { OFFLINE, serve } from "../../testing/network";
import { chat, event, frame, seat } from "../../testing/pictures";
import { prefer } from "../device";
import { recap } from "./recap";

const MOVES = [4, 5, 6, 7].map((version) => ({
  version,
  view: `view ${version}`,
  to_act: [1],
  events: [event(`move ${version}`)],
}));
const LOG = [event("move 4"), event("move 5"), chat(1), event("move 6"), event("move 7")];
const now = (more: Partial<PictureFrame> = {}) => frame(7, { prompt: "p7", log: LOG, ...more });
const clock = (seconds: number) => [seat("Ada", { seconds_left: seconds }), seat("Bo")];
const versions = async (...args: Parameters<typeof recap>) =>
  (await recap(...args))?.map(({ version }) => version);

beforeEach(() => void serve(() => ({ moves: MOVES })));

test("a new browser is shown the moves since the seat's last, with nothing to decide", async () => {
  const [start, ...rest] = (await recap(now())) ?? [];
  expect(start).toMatchObject({ view: "view 4", events: [], log: LOG.slice(0, 1), prompt: null });
  expect(rest).toMatchObject(MOVES.slice(1).map((m) => ({ ...m, prompt: null, log: undefined })));
});

test("it starts from what this browser last showed, with the log of that time", async () => {
  expect(await recap(now(), 5)).toMatchObject([
    { version: 5, log: LOG.slice(0, 3) },
    { version: 6 },
    { version: 7 },
  ]);
});

test("moves made since the picture are left to the socket", async () => {
  expect(await versions(now({ version: 6 }), 4)).toEqual([4, 5, 6]);
});

test("chat alone is nothing to play back", async () => {
  expect(await versions(now({ version: 8 }), 7)).toEqual([]);
});

test("an ending that was missed is played back with no result yet", async () => {
  const past = await recap(now({ status: "over", result: {} as never }), 6);
  expect(past).toMatchObject(Array(2).fill({ status: "playing", result: null }));
});

test.each<[string, Partial<PictureFrame>, number?]>([
  ["a browser that is up to date", {}, 7],
  ["a spectator", { seat: null, yours: [] }],
  ["a shared device", { yours: [0, 1] }],
  ["a lobby", { status: "waiting" }, 1],
  ["a finished game that this browser never showed", { status: "over" }],
  ["a clock that is running out", { seats: clock(599) }],
])("there is none for %s", (_, more, seen) => expect(recap(now(more), seen)).toBeNull());

test("there is none at the instant speed", () => {
  prefer({ speed: "instant" });
  expect(recap(now())).toBeNull();
});

test.each([{ seats: clock(600) }, { seats: clock(30), stopped: true }])(
  "a long or stopped clock leaves time for it",
  async (more) => expect(await versions(now(more), 6)).toEqual([6, 7]),
);

test("a failure holds nothing up", async () => {
  serve(() => OFFLINE);
  expect(await recap(now())).toEqual([]);
});
