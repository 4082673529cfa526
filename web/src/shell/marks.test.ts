import { expect, test } from "vitest";
import { frame, seat } from "../testing/pictures";
import { onlyLosses, whyUnrated } from "./marks";

test.each(["hints", "undo", "shared", "replaced", "stand-in"] as const)(
  "%s is help, so a defeat by a person counts and a game against bots does not",
  (mark) => {
    expect(onlyLosses(frame(1, { marks: [mark] }))).toBe(true);
    const seats = [seat("Ada"), seat("Bolt", { bot: "easy" })];
    expect(onlyLosses(frame(1, { marks: [mark], seats }))).toBe(false);
  },
);

test.each(["rules", "guided", "branch", "early"] as const)("%s counts for nobody", (mark) => {
  expect(onlyLosses(frame(1, { marks: ["hints", mark] }))).toBe(false);
});

test("two seats at one device count for nobody", () => {
  expect(onlyLosses(frame(1, { marks: ["shared"], yours: [0, 1] }))).toBe(false);
});

test("a player is told every reason, and what still counts", () => {
  expect(whyUnrated(frame(1, { marks: ["hints", "rules"] }))).toBe(
    "Unrated: a hint was taken and it has house rules.",
  );
  expect(whyUnrated(frame(1, { marks: ["hints"] }))).toBe(
    "This game cannot raise your rating: a hint was taken. A defeat by a person still counts.",
  );
});
