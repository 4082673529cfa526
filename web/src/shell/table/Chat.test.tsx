import { beforeEach, expect, test } from "vitest";
import { after, inTurn, OFFLINE, refusal, SILENCE, serve } from "../../testing/network";
import { element, mount, pass, texts, unmount, user } from "../../testing/page";
import { frame, session } from "../../testing/pictures";
import { Chat } from "./Chat";

const DOUBT = "It may not have been sent.";
const TOO_MANY = refusal(429, "Wait a moment.");

let tables = 0;
const show = (seat = 0) => mount(<Chat session={session(frame(1, { id: `t${tables}`, seat }))} />);
const field = () => element<HTMLInputElement>("input");

function type(text: string) {
  field().value = text;
  user(() => field().dispatchEvent(new Event("input")));
}

function say(text: string) {
  type(text);
  user(() => element<HTMLFormElement>("form").requestSubmit());
}

const press = (name: string) =>
  user(() => [...document.querySelectorAll("button")].find((b) => b.textContent === name)?.click());

beforeEach(() => {
  tables++;
  show();
});

test("messages go one at a time and in order, and blank ones not at all", async () => {
  const asked = serve(() => after(1000, null));
  for (const text of ["Yes", "  ", "Yes", "Go"]) say(text);
  await pass(999);
  expect([asked.length, field().value]).toEqual([1, ""]);
  await pass(5000);
  const sent = asked.map(({ body }) => body as { text: string; key: string });
  expect(sent.map(({ text }) => text)).toEqual(["Yes", "Yes", "Go"]);
  expect(new Set(sent.map(({ key }) => key)).size).toBe(3);
});

test("one with no answer in six seconds is sent again under the same key", async () => {
  const asked = serve(inTurn(SILENCE, null));
  say("Still there?");
  await pass(6000);
  expect(asked).toHaveLength(1);
  await pass(60_000);
  expect(asked.map(({ body }) => body)).toEqual([asked[0].body, asked[0].body]);
  expect(texts(".unsent")).toEqual([]);
});

test("one that never gets through stays, to be sent again as the same message", async () => {
  const lost = serve(() => OFFLINE);
  say("Hello?");
  await pass(60_000);
  expect(texts(".unsent p > *")).toEqual(["Hello?", `${DOUBT} The server cannot be reached.`]);
  const asked = serve(() => null);
  show(1);
  press("Send again");
  await pass();
  expect(asked).toMatchObject([{ route: `/tables/t${tables}/chat?seat=0`, body: lost[0].body }]);
  expect(texts(".unsent")).toEqual([]);
});

test("a refused one says why, holds up no other, and can be discarded", async () => {
  const asked = serve(inTurn(TOO_MANY, null));
  say("One");
  say("Two");
  await pass(60_000);
  expect(asked.map(({ body }) => body)).toMatchObject([{ text: "One" }, { text: "Two" }]);
  expect(texts(".unsent p > *")).toEqual(["One", "Not sent. Wait a moment."]);
  press("Discard");
  expect(texts(".unsent")).toEqual([]);
});

test.each([
  ["an earlier try had no answer", [SILENCE, TOO_MANY]],
  ["the database could not confirm it", [refusal(503, "Wait a moment."), TOO_MANY]],
])("it is never called unsent if %s", async (_, answers) => {
  serve(inTurn(...answers));
  say("Hello?");
  await pass(60_000);
  expect(texts(".unsent small")).toEqual([`${DOUBT} Wait a moment.`]);
  press("Send again");
  await pass();
  expect(texts(".unsent small")).toEqual([`${DOUBT} Wait a moment.`]);
});

test("a draft and a failure outlive the form, at their own table only", async () => {
  say("Lost");
  type("Half a thou");
  unmount();
  await pass(60_000);
  show();
  expect([field().value, texts(".unsent bdi")]).toEqual(["Half a thou", ["Lost"]]);
  tables++;
  show();
  expect([field().value, texts(".unsent bdi")]).toEqual(["", []]);
});
