import { expect, test } from "vitest";
import { mountHook, user } from "../../testing/page";
import { move } from "../../testing/pictures";
import type { Option, Props } from "./props";
import { useMarch } from "./useMarch";

const patrol = (origin: number, target: number, war = false): Option =>
  move(`patrol ${origin} ${target}`, { origin, target, war });

const [WALK, JOIN, ATTACK] = [patrol(0, 2), patrol(0, 1), patrol(1, 3, true)];

function march(...moves: Option[]) {
  const view = { obstacles: { origins: {}, targets: { 4: "It is full." } } };
  return mountHook(useMarch, { moves, view } as unknown as Props);
}

test("a move is a meeple and then a region, and the meeple can be put down", () => {
  const hook = march(WALK, JOIN, ATTACK);
  expect([hook.now.at(0).toward, hook.now.at(2).plays]).toEqual([[WALK, JOIN], undefined]);
  user(() => hook.now.at(0).pick?.());
  expect(hook.now.at(2).plays).toBe(WALK);
  expect([3, 4].map((region) => hook.now.at(region).why)).toEqual([
    "The meeple that you picked cannot get there.",
    "It is full.",
  ]);
  user(() => hook.now.at(0).pick?.());
  expect(hook.now.origin).toBeNull();
});

test("the only meeple that can move is picked already, and a war is confirmed", () => {
  const { origin, optional, at } = march(ATTACK).now;
  expect([origin, optional]).toEqual([1, false]);
  expect(at(3)).toMatchObject({ plays: ATTACK, confirm: true });
});

test("joining a meeple that could move instead is confirmed, and a plain walk is not", () => {
  const hook = march(WALK, JOIN, ATTACK);
  user(() => hook.now.at(0).pick?.());
  expect([1, 2].map((region) => hook.now.at(region).confirm)).toEqual([true, false]);
});
