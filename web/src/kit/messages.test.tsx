import { render } from "preact";
import { describe, expect, test, vi } from "vitest";
import { draw, isMessage, learn, say, type Tags, type Text, wordsOf } from "./messages";
import { write } from "./storage";

const SOURCE = `
dice =
    { $count ->
        [0] No dice
        [one] One die
       *[other] { $count } dice
    }
chosen =
    { $choice ->
        [none] Nothing
        [true] Yes
       *[other] Other
    }
all = Take { $things }.
    .any = Take { LIST($things, type: "or") }.
    .commas = { LIST($things, type: "comma") }
    .spaces = { LIST($things, type: "space") }
gold = <gold>{ $count } gold</gold>
gain = <b>{ $name } gains { $what }</b> <star/>
hello = Hello, <bdi>{ $name }</bdi>.
`;
learn({ demo: SOURCE });

interface Ids {
  dice: "count";
  chosen: "choice";
  all: "things";
  "all.any": "things";
  "all.commas": "things";
  "all.spaces": "things";
  gold: "count";
  gain: "name" | "what";
  hello: "name";
}
const t = wordsOf<Ids>("demo");
const TAGS: Tags = { gold: (words) => <u>{words}</u>, star: () => <hr /> };

const sent = (message: object) => message as unknown as Text;

function drawn(text: Text, tags?: Tags) {
  const box = document.createElement("p");
  render(draw(text, tags), box);
  return box;
}

describe("wording", () => {
  test("a count picks its plural", () => {
    expect([0, 1, 2].map((count) => t("dice", { count }))).toEqual([
      "No dice",
      "One die",
      "2 dice",
    ]);
  });

  test("null and booleans select", () => {
    const chosen = [null, undefined, true, false].map((choice) => t("chosen", { choice }));
    expect(chosen).toEqual(["Nothing", "Nothing", "Yes", "Other"]);
  });

  test.each([
    ["all", "Take a, b and 3."],
    ["all.any", "Take a, b or 3."],
    ["all.commas", "a, b, 3"],
    ["all.spaces", "a b 3"],
  ] as const)("the list of %s reads %j", (id, words) => {
    expect(t(id, { things: ["a", "b", 3] })).toBe(words);
  });

  test("messages nest, in lists too", () => {
    const things: Text[] = [t.message("gold", { count: 2 }), t.message("dice", { count: 1 })];
    expect(t("hello", { name: t.message("all", { things }) })).toBe(
      "Hello, Take 2 gold and One die..",
    );
  });

  test("an id that is made from content may have no message", () => {
    learn({ cards: "tank = Tank\n    .text = Boom" });
    const found = ["tank", "tank.text", "jets", "tank.constructor"].map(wordsOf("cards").maybe);
    expect(found).toEqual(["Tank", "Boom", undefined, undefined]);
  });

  test("a message is told from other data", () => {
    const values = [t.message("dice", { count: 1 }), { id: "tank", args: {} }, "a/b", null];
    expect(values.map(isMessage)).toEqual([true, false, false, false]);
  });
});

describe("markup", () => {
  const gain = t.message("gain", { name: "{0}", what: t.message("gold", { count: 2 }) });

  test("is drawn, in arguments too", () => {
    expect(drawn(gain, TAGS).innerHTML).toBe("<b>{0} gains <u>2 gold</u></b> <hr>");
  });

  test("leaves its words where it is not drawn", () => {
    expect(say(gain)).toBe("{0} gains 2 gold ");
    expect(drawn(gain).innerHTML).toBe("<b>{0} gains 2 gold</b> ");
  });

  test.each([
    ["<b>Ada</b>", "<b>Ada</b>"],
    ["</bdi><star/>", "</bdi><star/>"],
    ["{ $name }", "{ $name }"],
    ["\uE000star/\uE000", "star/"],
  ])("is never made from a user's %j", (name, shown) => {
    const box = drawn(t.message("hello", { name }), TAGS);
    const elements = [...box.querySelectorAll("*")].map((each) => [
      each.localName,
      each.textContent,
    ]);
    expect(elements).toEqual([["bdi", shown]]);
    expect([drawn(name, TAGS).children.length, say(name)]).toEqual([0, shown]);
  });
});

describe("a stored message", () => {
  test("is worded afresh", () => {
    expect(say(sent({ id: "demo/dice", args: { count: 2 }, text: "Old" }))).toBe("2 dice");
  });

  test.each([
    ["an unknown id", "demo/gone", {}],
    ["an unknown attribute", "demo/all.gone", {}],
    ["an unknown domain", "gone/dice", { count: 1 }],
    ["a missing argument", "demo/hello", {}],
    ["no arguments", "demo/hello", null],
    ["a number for a list", "demo/all.any", { things: 3 }],
    ["a table for a word", "demo/hello", { name: { a: 1 } }],
    ["an unknown message inside it", "demo/hello", { name: { id: "demo/gone", args: {} } }],
  ])("with %s shows its English, as text", (_, id, args) => {
    const message = sent({ id, args, text: "As <b>it</b> was." });
    expect([say(message), drawn(message).children.length]).toEqual(["As <b>it</b> was.", 0]);
  });

  test("is the only kind that may be unknown", () => {
    expect(() => say(sent({ id: "demo/gone", args: {} }))).toThrow("demo/gone");
  });
});

test("the pseudo-locale accents the files' words and Intl's, but no tag or user's text", async () => {
  write("locale", "en-XA");
  vi.resetModules();
  const pseudo = await import("./messages");
  pseudo.learn({ demo: SOURCE });
  const t = pseudo.wordsOf<Ids>("demo");
  expect(t("all", { things: ["Ada", t.message("gold", { count: 2 })] })).toBe(
    "Ţáķé Ada áñð 2 ĝóĺð.",
  );
  const gold = vi.fn();
  t.rich("gold", { gold }, { count: 2 });
  expect(gold).toHaveBeenCalledWith(["2 ĝóĺð"]);
});

test("an argument takes the form that its sentence needs", () => {
  learn({
    forms: `
rival = jeder Gegner
    .dative = jedem Gegner
    .gender = m
steal = von { FORM($whom, of: "dative") }
his = { FORM($whom, of: "gender") ->
    [m] sein
   *[other] das
}`,
  });
  const de = wordsOf<{ rival: never; steal: "whom"; his: "whom" }>("forms");
  const rival: Text = de.message("rival");
  expect(de("steal", { whom: [rival, "Ada"] })).toBe("von jedem Gegner and Ada");
  expect([de("his", { whom: rival }), de("his", { whom: "Ada" })]).toEqual(["sein", "das"]);
});
