import { beforeEach, describe, expect, test } from "vitest";
import { lastFor, skipMotion } from "../../kit/motion/clock";
import type { PictureFrame } from "../../kit/wire.gen";
import { after } from "../../testing/network";
import { hideTab, pass } from "../../testing/page";
import { chat, event, frame } from "../../testing/pictures";
import { prefer } from "../device";
import { Playback, type Scene } from "./playback";

/** How long a move of one line stays, at the normal speed. */
const MOVE_MS = 970;

let playback: Playback;
let scenes: Scene[];

const scene = () => scenes[scenes.length - 1];
const shown = () => scene().picture.version;
const kinds = (events: { kind: string }[]) => events.map(({ kind }) => kind);
const moved = (version: number, more: Partial<PictureFrame> = {}) =>
  frame(version, { events: [event(`move ${version}`)], ...more });
const moves = (from: number, count: number) =>
  Array.from({ length: count }, (_, i) => moved(from + i));

function push(...frames: PictureFrame[]) {
  for (const each of frames) playback.push(each, null);
}

beforeEach(() => {
  skipMotion();
  scenes = [];
  playback = new Playback((each) => scenes.push(each), ["turn"]);
  push(frame(1, { prompt: "p1", log: [] }));
});

describe("the pace", () => {
  test.each([
    ["slow", 1.8],
    ["normal", 1],
    ["fast", 0.45],
  ] as const)("one's own move shows at once, and each bot's in its %s turn", async (speed, by) => {
    prefer({ speed });
    push(...moves(2, 3));
    await pass(Math.ceil(MOVE_MS * by) - 1);
    expect([shown(), scene().current]).toEqual([2, false]);
    await pass(2);
    expect(shown()).toBe(3);
    await pass(MOVE_MS * by + 1);
    expect([shown(), scene().current]).toEqual([4, true]);
  });

  test.each([
    ["at the instant speed", () => prefer({ speed: "instant" })],
    ["in a hidden tab", () => hideTab(true)],
  ])("nothing waits %s", (_, arrange) => {
    arrange();
    push(...moves(2, 3));
    expect(shown()).toBe(4);
  });

  test("a move that opens a chapter stays longer", async () => {
    push(frame(2, { events: [event("score"), event("turn")] }), moved(3));
    await pass(1900);
    expect(shown()).toBe(2);
    await pass(100);
    expect(shown()).toBe(3);
  });

  test("pieces may land first, but for no longer than the server's clock allows", async () => {
    push(moved(2));
    lastFor(60_000);
    push(moved(3));
    await pass(5399);
    expect(shown()).toBe(2);
    await pass(1);
    expect(shown()).toBe(3);
  });

  test("Skip jumps to the next decision, and no further", () => {
    push(...moves(2, 2));
    playback.hurry();
    push(moved(4), moved(5, { prompt: "p5" }));
    expect(shown()).toBe(5);
    push(...moves(6, 2));
    expect(shown()).toBe(6);
  });

  test("a tip holds the moves until it has been read", async () => {
    push(moved(2));
    playback.hold(true);
    push(moved(3));
    await pass(60_000);
    expect(shown()).toBe(2);
    playback.hold(false);
    expect(shown()).toBe(3);
  });

  test("far behind, moves are shown in bunches and none is left out of the log", async () => {
    const all = moves(2, 120);
    push(...all);
    await pass(120 * MOVE_MS);
    expect(scenes.length).toBeLessThan(110);
    expect(scene().log).toEqual(all.flatMap(({ events }) => events));
  });

  test("nothing is shown after the table is left", async () => {
    push(...moves(2, 2));
    playback.stop();
    await pass(60_000);
    expect(shown()).toBe(2);
  });
});

describe("the log and the past", () => {
  beforeEach(() => prefer({ speed: "instant" }));

  test("a move that comes twice is told once", () => {
    push(moved(2), moved(3), moved(3), moved(2));
    expect([shown(), kinds(scene().log)]).toEqual([3, ["move 2", "move 3"]]);
  });

  test("old moves make way, but not what people said", () => {
    push(frame(2, { events: [event("first"), chat(1)] }), ...moves(3, 600));
    expect(kinds(scene().log).slice(0, 2)).toEqual(["table-chat", "move 3"]);
  });

  test("what is recent begins with the seat's latest move", () => {
    push(moved(2), moved(3, { prompt: "p3" }), frame(4, { prompt: "p3", events: [chat(1)] }));
    expect(kinds(scene().past.recent)).toEqual(["move 2", "move 3"]);
    push(moved(5));
    expect(kinds(scene().past.recent)).toEqual(["move 5"]);
    expect(kinds(scene().past.history)).toEqual(["move 2", "move 3", "move 5"]);
  });

  test("an undo leaves no past until the log comes again", () => {
    push(moved(2), frame(3, { events: [event("table-undo", 0)] }));
    expect(scene().past).toEqual({ history: [], recent: [], epoch: 1 });
    const [old, latest] = [event("old"), event("latest")];
    push(frame(3, { log: [old, latest, event("table-undo", 0)], recent: 2 }));
    expect(scene().past).toEqual({ history: [old, latest], recent: [latest], epoch: 1 });
  });
});

describe("coming back", () => {
  const recap = () =>
    after(100, [frame(5, { log: [] }), moved(6), moved(7)]) as Promise<PictureFrame[]>;

  test("what was missed plays before the decision", async () => {
    playback.push(frame(7, { prompt: "p7", log: [event("all")] }), recap());
    await pass(100);
    expect([shown(), scene().recapping, scene().current]).toEqual([6, true, false]);
    await pass(MOVE_MS);
    expect([shown(), scene().current]).toEqual([7, false]);
    await pass(MOVE_MS);
    expect(scene()).toMatchObject({ picture: { prompt: "p7" }, recapping: false, current: true });
    expect(kinds(scene().log)).toEqual(["all"]);
  });

  test("a newer socket's picture replaces all that waits", async () => {
    push(...moves(2, 3));
    playback.push(frame(7, { log: [] }), recap());
    push(frame(9, { log: [] }));
    await pass(60_000);
    expect(new Set(scenes.map(({ picture }) => picture.version))).toEqual(new Set([1, 2, 9]));
  });
});
