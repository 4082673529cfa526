import { expect, test } from "vitest";
import { learn, say, type Text } from "../../kit/messages";
import { ApiError } from "../api";
import { explained, pathsOf } from "./faults";
import { naming } from "./naming";

learn({
  demo: `
field-cost = Price
field-yield = You yield
field-rolled = You roll
field-block = Block the hit
wrong = { $path } must be at most 9.
twice = { $path } must differ from { $other }.
fault = { $path } { $fault }.
moment = cannot have \`{ $word }\` at { $moment }, only at { $moments }
`,
});
const names = naming("demo", { cards: { evil: { name: "dr.evil $&" } } });
const message = (id: string, args: object) => ({ id: `demo/${id}`, args }) as unknown as Text;
const refusal = (detail: Text) => new ApiError(say(detail), 422, detail);

test.each([
  ["cards.evil.cost", "“Price” must be at most 9."],
  ["cards.evil.cost.2", "“Price” must be at most 9."],
  ["cards.evil.abilities", "“dr.evil $&” must be at most 9."],
  ["cards.evil.abilities.0", "This ability must be at most 9."],
])("at its control, %s is named by itself", (path, said) => {
  expect(explained(refusal(message("wrong", { path })), names, path)).toBe(said);
});

test("elsewhere it is named with its thing, and a clash is told from either side", () => {
  const error = refusal(message("twice", { path: "cards.tank.cost", other: "cards.jets.cost" }));
  expect(explained(error, names)).toBe("“Tank › Price” must differ from “Jets › Price”.");
  expect(explained(error, names, "cards.jets.cost")).toBe(
    "“Price” must differ from “Tank › Price”.",
  );
  expect(pathsOf(error)).toEqual(["cards.tank.cost", "cards.jets.cost"]);
});

test("the vocabulary's words are given as the editor has them", () => {
  const fault = message("moment", { word: "block", moment: "yield", moments: ["rolled"] });
  expect(
    explained(
      refusal(message("fault", { path: "cards.evil.abilities.1", fault })),
      names,
      "cards.evil.abilities.1",
    ),
  ).toBe("This ability cannot have “Block the hit” at “You yield”, only at “You roll”.");
});

test("a failure that is no refusal blames no value", () => {
  const error = new ApiError("The server cannot be reached.", 0);
  expect([explained(error, names), pathsOf(error)]).toEqual([error.message, []]);
});
