import { expect, test } from "vitest";
import { move, seat } from "../testing/pictures";
import { listed } from "./messages";
import { withNames } from "./table";
import { figure, lines, ofKind, signed } from "./words";

test("a list reads as a sentence has it", () => {
  const lists = [[], ["a"], ["a", "b"], ["a", "b", "c"]];
  expect(lists.map((list) => listed(list))).toEqual(["", "a", "a and b", "a, b and c"]);
});

test("numbers have a true minus sign, and a change has a plus too", () => {
  expect([-3, -0, 12].map(figure)).toEqual(["−3", "0", "12"]);
  expect([-3, -0, 12].map(signed)).toEqual(["−3", "+0", "+12"]);
});

test("a tooltip has no line for a part that is not there", () => {
  expect(lines("Title", false, null, "", undefined, "Note")).toBe("Title\nNote");
});

test("moves of some kinds keep their order", () => {
  const [buy, sell, stop] = ["buy a", "sell b", "stop"].map((name) => move(name));
  expect(ofKind<{ kind: string }>([buy, sell, stop], "stop", "buy")).toEqual([buy, stop]);
});

test("a name is filled in as it is, even if it looks like a placeholder", () => {
  const seats = [seat("{1} $&"), seat("Bo")];
  expect(withNames("{0} hits {1} and {2}.", seats)).toBe("{1} $& hits Bo and Open seat.");
});
