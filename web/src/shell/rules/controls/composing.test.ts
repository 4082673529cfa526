import { expect, test } from "vitest";
import type { Phrase } from "../../../kit/wire.gen";
import { Composer, without } from "./composing";

const phrase = (key: string, word: string, written: object): Phrase => ({
  key,
  word,
  text: word,
  written,
  details: [],
});
const PHRASES = [
  phrase("gain", "vp", { gain: { vp: 1 } }),
  phrase("steal", "vp", { steal: { vp: 1 } }),
  phrase("do", "turn", { do: "turn", with: { to: "claw" } }),
  phrase("change", "dice", { change: { dice: 1 } }),
  phrase("if", "home", { if: { home: true } }),
  phrase("if", "home", { if: { home: false } }),
  phrase("pay", "vp", { pay: { vp: 1 } }),
  phrase("may", "may", { may: true }),
  phrase("who", "rivals", { who: "rivals" }),
];
const [GAIN, STEAL, TURN, , HOME, AWAY, PAY, MAY, RIVALS] = PHRASES;
const composer = new Composer(PHRASES, [
  { when: "yield", text: "", phrases: [0, 1, 4, 5, 6, 7, 8], needs: { 1: { who: "rivals" } } },
  {
    when: "rolled",
    text: "",
    phrases: [0, 2, 6, 7],
    needs: { 0: { may: true }, 2: { may: true } },
  },
  { when: null, text: "", phrases: [3, 4, 5], needs: {} },
]);
const YIELDING = { when: "yield", gain: { vp: 3 } };

test("a new ability is the plainest at the last one's moment", () => {
  expect(composer.start()).toEqual({ when: "yield", gain: { vp: 1 } });
  expect(composer.start({ change: { dice: 2 } })).toEqual({ change: { dice: 1 } });
});

test("only what fits the moment and is not there already is offered", () => {
  const ability = { ...YIELDING, if: { home: false }, pay: { vp: 2 } };
  expect(composer.partsOf(ability)).toEqual([GAIN, AWAY, PAY]);
  expect(composer.open(ability)).toEqual([STEAL, RIVALS]);
  expect(composer.open(ability, AWAY)).toEqual([STEAL, HOME, AWAY, RIVALS]);
});

test("a phrase brings what it needs, and takes that away with it", () => {
  const stealing = composer.replace(YIELDING, GAIN, STEAL);
  expect(stealing).toEqual({ when: "yield", steal: { vp: 1 }, who: "rivals" });
  expect(composer.replace(stealing, STEAL, GAIN)).toEqual({ when: "yield", gain: { vp: 1 } });
});

test("a price takes the place of a free choice", () => {
  expect(composer.add(composer.add(YIELDING, MAY), PAY)).toEqual({ ...YIELDING, pay: { vp: 1 } });
});

test("another moment keeps what fits, and never leaves an ability idle", () => {
  const ability = { ...YIELDING, if: { home: true } };
  expect(composer.moved(ability, "rolled")).toEqual({ when: "rolled", gain: { vp: 3 }, may: true });
  expect(composer.moved(ability, null)).toEqual({ if: { home: true }, change: { dice: 1 } });
});

test("an action's details go with it", () => {
  const ability = composer.add({ when: "rolled", gain: { vp: 1 } }, TURN);
  expect(ability.with).toEqual({ to: "claw" });
  expect(without(ability, TURN)).toEqual({ when: "rolled", gain: { vp: 1 }, may: true });
});
