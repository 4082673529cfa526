import { expect, test } from "vitest";
import type { TableEvent } from "../../kit";
import { hideTab, mountHook, unmount } from "../../testing/page";
import { chat, event, frame, session } from "../../testing/pictures";
import { unread, useUnread } from "./unread";

const fromBo = (count: number) => Array.from({ length: count }, () => chat(1));

test.each([
  ["only messages count", [event("roll", 1), chat(1), event("table-hint", 1)], 0, 1],
  ["those that were read do not", fromBo(3), 2, 1],
  ["nor those that were answered, from any device", [chat(1), chat(0), ...fromBo(2)], 0, 2],
  ["deleted ones leave no debt", fromBo(1), 3, 0],
])("%s", (_, log, read, count) => expect(unread(log, [0], read)).toBe(count));

type Screen = { log: TableEvent[]; showing?: boolean; current?: boolean };

const atTable = (first: Screen) =>
  mountHook(
    ({ log, showing = false, current = true }: Screen) =>
      useUnread(session(frame(1), { log, current }), showing),
    first,
  );

test("opening the log reads them, and the next visit remembers that", () => {
  const count = atTable({ log: fromBo(2) });
  expect(count.now).toBe(2);
  count.update({ log: fromBo(2), showing: true });
  expect(count.now).toBe(0);
  unmount();
  expect(atTable({ log: fromBo(3) }).now).toBe(1);
});

test("an open log in a hidden tab is not read", () => {
  hideTab(true);
  atTable({ log: fromBo(2), showing: true });
  unmount();
  expect(atTable({ log: fromBo(2) }).now).toBe(2);
});

test("it is read once the tab is looked at again", () => {
  hideTab(true);
  const count = atTable({ log: fromBo(2), showing: true });
  hideTab(false);
  count.update({ log: fromBo(2) });
  expect(count.now).toBe(0);
});

test("a message counts after a forgotten player's have gone", () => {
  const count = atTable({ log: fromBo(3), showing: true });
  count.update({ log: [] });
  count.update({ log: fromBo(1) });
  expect(count.now).toBe(1);
});

test("playing back an earlier log makes nothing unread", () => {
  const count = atTable({ log: fromBo(3), showing: true });
  count.update({ log: fromBo(1), current: false });
  count.update({ log: fromBo(3) });
  expect(count.now).toBe(0);
});
