import { expect, test } from "vitest";
import { negotiate } from "./locale";

test.each([
  [["de-AT", "en"], "de"],
  [["nl", "FR-be", "de"], "fr"],
  [["pt-PT"], "pt-BR"],
  [["ja"], "en"],
  [[], "en"],
])("a browser that wants %j gets %s", (wanted, tag) => {
  expect(negotiate(wanted, ["en", "de", "fr", "pt-BR"])).toBe(tag);
});
