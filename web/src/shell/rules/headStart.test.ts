import { expect, test } from "vitest";
import { afterRemoving, withoutHeadStart } from "./headStart";

test("a head start follows its seat when a seat is removed", () => {
  const seats = [0, 1, 2].map((gone) => afterRemoving(gone, { seat: 1, points: 5 })?.seat);
  expect(seats).toEqual([0, undefined, 1]);
});

test("kept rules lose a head start, unless the game has its own use for that key", () => {
  const rules = { "goal.vp": 9, head_start: { seat: 1 }, "head_start.points": 5 };
  const head_start_points = { usual: 3, most: 99 };
  expect(withoutHeadStart({ head_start_points }, rules)).toEqual({ "goal.vp": 9 });
  expect(withoutHeadStart({ head_start_points: null }, rules)).toBe(rules);
});
