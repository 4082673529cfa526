import { expect, test } from "vitest";
import { ago, countdown, duration } from "./time";

test.each([
  [0, "0 seconds"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [599, "10 minutes"],
  [3600, "1 hour"],
  [5400, "2 hours"],
  [86_400, "1 day"],
  [604_800, "7 days"],
])("%i seconds last %s", (seconds, words) => expect(duration(seconds)).toBe(words));

test.each([
  [-5, "just now"], // the server's clock is ahead
  [59, "just now"],
  [60, "1 minute ago"],
  [3 * 86_400, "3 days ago"],
])("%i seconds back is %s", (seconds, words) => {
  expect(ago(Date.now() / 1000 - seconds)).toBe(words);
});

test.each([
  [0, "0:00"],
  [247, "4:07"],
  [3599, "59:59"],
  [3600, "1h 0m"],
  [86_399, "23h 59m"],
  [2 * 86_400 + 5 * 3600 + 3599, "2d 5h"],
])("a clock with %i seconds shows %s", (seconds, face) => expect(countdown(seconds)).toBe(face));
