import { expect, test } from "vitest";
import { mountHook, user } from "../../testing/page";
import { move } from "../../testing/pictures";
import type { Option, Props } from "./props";
import { usePlacing } from "./usePlacing";

const place = (name: string, advisor: number, dice: string, more = {}) =>
  move(name, { kind: "place", advisor, dice: [...dice], envoy: false, token: false, ...more });

const PROPS = {
  seat: 0,
  view: { provinces: [{ hand: ["2", "2", "4"] }] },
  moves: [
    place("envoy", 4, "4", { envoy: true }),
    place("token", 4, "2", { token: true }),
    place("pair", 4, "22"),
    place("two", 2, "2"),
    place("six", 6, "24"),
    move("pass"),
  ],
} as unknown as Props;

const names = (moves: Option[]) => moves.map(({ name }) => name);

function select(...dice: number[]) {
  const hook = mountHook((props: Props) => usePlacing(props, () => {}), PROPS);
  for (const die of dice) user(() => hook.now.toggle(die));
  return hook;
}

test("the ways to an advisor begin with the thriftiest", () => {
  expect(names(select().now.ways(4))).toEqual(["pair", "token", "envoy"]);
});

test.each([
  [[], ["pair", "two", "six", "token", "envoy"]],
  [[1], ["two", "token"]],
  [[0, 1], ["pair"]],
  [[0, 1, 2, 1], ["six"]],
])("after taps on dice %j, the moves that use just those fit", (dice, fitting) => {
  const { all, fits } = select(...dice).now;
  expect(names(all.filter(fits))).toEqual(fitting);
});

test("a die leads to the moves that need it, and a selected one to those that do not", () => {
  const { through } = select(0).now;
  expect([0, 1, 2].map((die) => names(through(die)))).toEqual([["envoy"], ["pair"], ["six"]]);
});

test("the next decision begins with nothing selected", () => {
  const hook = select(0);
  hook.update(PROPS, { prompt: "next" });
  expect(hook.now.picked).toEqual([]);
});
