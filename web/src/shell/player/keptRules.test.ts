import { beforeEach, expect, test, vi } from "vitest";
import { write } from "../../kit/storage";
import { type Asked, after, OFFLINE, serve } from "../../testing/network";
import { mountHook, pass, unmount, user } from "../../testing/page";
import type { Variant } from "../rules/values";
import { fetchRules, handOverRules, useKeptRules } from "./keptRules";

const [SHORT, LONG, TOUGH] = [{ "goal.vp": 10 }, { "goal.vp": 30 }, { "monster.life": 15 }];

/** What the server keeps for the player. Another device changes it by assignment. */
let kept: Variant;
let asked: Asked[];

function server({ route, body }: Asked) {
  if (route === "/me") return { id: "ada", name: "Ada" };
  if (body) kept = (body as { variant: Variant }).variant;
  return { variant: kept };
}

const sent = () => asked.filter(({ body }) => body).map(({ body }) => body);

/** Opens the game's set-up, as its page does. */
async function setUp() {
  unmount();
  await fetchRules("tokyo");
  await pass();
  const hook = mountHook(useKeptRules, "tokyo");
  return { rules: hook.now[0], edit: (variant: Variant) => user(() => hook.now[1](variant)) };
}

const shown = async () => (await setUp()).rules;

async function edit(variant: Variant, network: typeof server | (() => unknown) = server) {
  const form = await setUp();
  serve(network);
  form.edit(variant);
  await pass(1000);
  asked = serve(server);
}

async function openHomePage() {
  handOverRules();
  await pass();
}

beforeEach(() => {
  [kept, asked] = [{}, serve(server)];
});

test("an edit goes to the server once the typing stops", async () => {
  const form = await setUp();
  for (const variant of [SHORT, LONG, TOUGH]) {
    form.edit(variant);
    await pass(400);
  }
  await pass(100);
  expect(sent()).toEqual([{ variant: TOUGH }]);
});

test("the last edit is the last to arrive, on a slow network too", async () => {
  const form = await setUp();
  serve(async (request) => {
    if (JSON.stringify(request.body)?.includes("10")) await after(5000, null);
    return server(request);
  });
  for (const variant of [SHORT, LONG]) {
    form.edit(variant);
    await pass(1000);
  }
  await pass(10_000);
  expect(kept).toEqual(LONG);
});

test("they outlive the browser's storage", async () => {
  await edit(SHORT);
  localStorage.clear();
  expect([await shown(), sent()]).toEqual([SHORT, []]);
});

test.each([
  ["changes them", LONG],
  ["plays without them", {}],
])("this device follows when another %s", async (_, theirs) => {
  await edit(SHORT);
  kept = theirs;
  expect([await shown(), sent()]).toEqual([theirs, []]);
});

test("if both have changed them, each keeps its own until the next edit here", async () => {
  await edit(SHORT, () => OFFLINE);
  kept = LONG;
  expect([await shown(), kept]).toEqual([SHORT, LONG]);
  await edit(TOUGH);
  expect(kept).toEqual(TOUGH);
});

test("the same rules in another order are no conflict", async () => {
  await edit({ ...SHORT, ...TOUGH }, () => OFFLINE);
  kept = { ...TOUGH, ...SHORT };
  await setUp();
  kept = LONG;
  expect(await shown()).toEqual(LONG);
});

test("offline, the set-up has the browser's copy", async () => {
  await edit(SHORT);
  serve(() => OFFLINE);
  expect(await shown()).toEqual(SHORT);
});

test.each([
  ["the set-up", LONG, setUp],
  ["any page", LONG, openHomePage],
  ["any page, if it clears them too", {}, openHomePage],
])("an edit made offline is sent on the next visit to %s", async (_, edited, visit) => {
  await edit(SHORT);
  await edit(edited, () => OFFLINE);
  await visit();
  expect(kept).toEqual(edited);
});

test("rules that an earlier release stored are handed over, once", async () => {
  write("house-rules.tokyo", SHORT);
  await openHomePage();
  expect(kept).toEqual(SHORT);
  asked = serve(server);
  await openHomePage();
  expect(asked).toEqual([]);
});

test("they do not replace what the player has kept since", async () => {
  write("house-rules.tokyo", SHORT);
  kept = LONG;
  await openHomePage();
  expect(kept).toEqual(LONG);
});

test("a browser that refuses storage still has them", async () => {
  const full = vi.spyOn(Storage.prototype, "setItem").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  await edit(SHORT);
  expect([await shown(), kept]).toEqual([SHORT, SHORT]);
  full.mockRestore();
  await edit(LONG);
  expect([await shown(), kept]).toEqual([LONG, LONG]);
});
