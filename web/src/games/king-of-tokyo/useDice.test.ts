import { expect, test } from "vitest";
import { mountHook } from "../../testing/page";
import { event } from "../../testing/pictures";
import type { Props } from "./types";
import { useDice } from "./useDice";

/** Dice are written as their faces. */
const shown = (kept: string, rolled: string, kind = "roll", turn = 1) =>
  ({ view: { turn, kept: [...kept], rolled: [...rolled] }, events: [event(kind)] }) as Props;

function tray(rolled: string) {
  const hook = mountHook(useDice, shown("", rolled));
  const written = () => hook.now.slots.map(({ face, kept }) => (kept ? `[${face}]` : face));
  return { hook, dice: () => written().join("") };
}

test("of two alike, the die that was chosen stays where it lies", () => {
  const { hook, dice } = tray("1323");
  hook.now.chosen = [3];
  hook.update(shown("3", "122"));
  expect([dice(), hook.now.chosen]).toEqual(["122[3]", []]);
});

test("a rival's kept dice stay where they lie", () => {
  const { hook, dice } = tray("1232");
  hook.update(shown("22", "11"));
  expect(dice()).toBe("1[2]1[2]");
});

test("a card that changes one die moves no other", () => {
  const { hook, dice } = tray("3213");
  hook.update(shown("", "1133", "change"));
  expect(dice()).toBe("3113");
});

test("a new turn keeps nothing, even with the same faces", () => {
  const { hook, dice } = tray("123");
  hook.update(shown("12", "3"));
  hook.update(shown("", "123", "roll", 2));
  expect(dice()).toBe("123");
});
