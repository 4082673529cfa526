import { expect, test } from "vitest";
import { mountHook, user } from "../../testing/page";
import { move } from "../../testing/pictures";
import { type Option, useChoices } from "./choice";

const build = (card: string, ...squares: number[]) => move(`build ${squares}`, { card, squares });
const place = (resource: string) => move(`place ${resource}`, { resource, squares: [5] });

const [LEFT, RIGHT, INN] = [build("well", 0, 1), build("well", 1, 2), build("inn", 2, 6, 10)];

const choices = (...moves: Option[]) =>
  mountHook((all: Option[]) => useChoices(all, "wood"), moves);

test("a cube of one pattern builds it, and a cube of none does nothing", () => {
  const { patternCube } = choices(LEFT, RIGHT, INN).now;
  expect([patternCube(0)?.plays, patternCube(15)]).toEqual([LEFT, undefined]);
});

test("where patterns overlap, a second cube settles it, and a pick can be put back", () => {
  const hook = choices(LEFT, RIGHT, INN);
  expect(hook.now.patternCube(2)?.toward).toEqual([RIGHT, INN]);
  user(() => hook.now.patternCube(1)?.pick?.());
  expect([hook.now.patternCube(2)?.plays, hook.now.patternCube(6)]).toEqual([RIGHT, undefined]);
  user(() => hook.now.patternCube(1)?.pick?.());
  expect(hook.now.candidates).toEqual([LEFT, RIGHT, INN]);
});

test("a card builds its only pattern, or else narrows the choice to its own", () => {
  const hook = choices(LEFT, RIGHT, INN);
  expect(hook.now.cardTarget("inn")?.plays).toBe(INN);
  user(() => hook.now.cardTarget("well")?.pick?.());
  expect(hook.now.candidates).toEqual([LEFT, RIGHT]);
});

test("a square takes the named resource, unless another on offer is picked", () => {
  const hook = choices(place("glass"), place("wood"));
  expect(hook.now.moveAt(5)?.name).toBe("place wood");
  user(() => hook.now.resourceTarget("glass")?.pick?.());
  expect(hook.now.moveAt(5)?.name).toBe("place glass");
  expect(hook.now.resourceTarget("brick")).toBeUndefined();
});

test("a rival's cube is picked first, and then its square", () => {
  const fetch = (rival: number, square: number) =>
    move(`fetch glass ${rival} ${square}`, { resource: "glass", rival, squares: [square] });
  const hook = choices(fetch(1, 5), fetch(1, 6), fetch(2, 5));
  expect([hook.now.offers().length, hook.now.moveAt(5)]).toEqual([2, undefined]);
  user(() => hook.now.offers()[1].target.pick());
  expect([hook.now.moveAt(5)?.name, hook.now.moveAt(6)]).toEqual(["fetch glass 2 5", undefined]);
});
