import { describe, expect, test, vi } from "vitest";
import { after, inTurn, OFFLINE, Reply, refusal, SILENCE, serve } from "../testing/network";
import { pass } from "../testing/page";
import { api, giveUpWaiting, sentence, wasLost } from "./api";

const UNREACHABLE = "The server cannot be reached.";

const failureOf = (call: Promise<unknown>) =>
  call.then(
    () => expect.unreachable("it succeeded"),
    (error) => error,
  );

test("a body makes a POST, and every call has the header that our cookie needs", async () => {
  const asked = serve(() => ({ id: "t1" }));
  expect(await api("/tables", { body: { game: "go" } })).toEqual({ id: "t1" });
  await api("/tables/t1", { token: "secret" });
  await api("/me", { method: "DELETE" });
  expect(asked.map(({ method, body }) => [method, body])).toEqual([
    ["POST", { game: "go" }],
    ["GET", undefined],
    ["DELETE", undefined],
  ]);
  const header = (name: string) => asked.map(({ headers }) => headers.get(name));
  expect(header("X-Gamenight-Page")).toEqual(["1", "1", "1"]);
  expect(header("Authorization")).toEqual([null, "Bearer secret", null]);
});

test("an empty answer is no failure", async () => {
  serve(() => new Reply(204));
  expect(await api("/tables/t1/chat", { body: {} })).toBeUndefined();
});

test.each([
  ["a refusal", refusal(409, "The table is full."), "The table is full.", false],
  ["no network", OFFLINE, UNREACHABLE, true],
  ["a proxy's bad gateway", new Reply(502, "<h1>Bad Gateway</h1>"), UNREACHABLE, true],
  ["a proxy with no server behind it", new Reply(503, "no available server"), UNREACHABLE, true],
  ["a proxy's time-out", new Reply(504), UNREACHABLE, true],
  ["a proxy's own refusal", new Reply(413, "<h1>Too Large</h1>"), UNREACHABLE, false],
  ["the server's own 503", refusal(503, "The disk is full."), "The disk is full.", false],
  ["a network's sign-in page", new Reply(200, "<h1>Sign in</h1>"), UNREACHABLE, true],
])("%s has a sentence, and is known to be lost or not", async (_, answer, said, lost) => {
  serve(() => answer);
  const error = await failureOf(api("/me"));
  expect([sentence(error), wasLost(error)]).toEqual([said, lost]);
});

test("a person is not shown the browser's own errors", () => {
  expect(sentence(new TypeError("x is undefined"))).toBe("Something went wrong on this page.");
});

describe("with no answer", () => {
  test.each([
    ["/me", {}, 20],
    ["/tables/t1/moves", { patience: 6000 }, 6],
    ["/tables/t1/hint?seat=0", {}, 330],
    ["/reviews", {}, 330],
    ["/me", { method: "DELETE" as const }, 330],
  ])("%s %j fails after %i seconds", async (route, call, seconds) => {
    serve(() => SILENCE);
    const failed = vi.fn();
    api(route, call).catch(failed);
    await pass(seconds * 1000 - 1);
    expect(failed).not.toHaveBeenCalled();
    await pass(1);
    expect(wasLost(failed.mock.calls[0][0])).toBe(true);
  });

  test("giving up ends all that wait, and none that come later", async () => {
    serve(inTurn(SILENCE, SILENCE, "here"));
    const waiting = [api("/me"), api("/reviews", { body: {} })].map(failureOf);
    giveUpWaiting();
    expect((await Promise.all(waiting)).map(wasLost)).toEqual([true, true]);
    expect(await api("/reviews", { body: {} })).toBe("here");
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe("a POST that is on its way", () => {
  const call = { body: { game: "go" } };

  test("is not sent again until it is answered", async () => {
    const asked = serve(inTurn(after(100, "first"), "second"));
    const both = Promise.all([api("/tables", call), api("/tables", call)]);
    await pass(100);
    expect([await both, asked.length]).toEqual([["first", "first"], 1]);
    expect(await api("/tables", call)).toBe("second");
  });

  test("holds up no other route, body or sender", async () => {
    const asked = serve(() => 1);
    const others = [{ body: { game: "chess" } }, { ...call, token: "bo" }];
    await Promise.all([api("/players", call), ...[call, ...others].map((c) => api("/tables", c))]);
    expect(asked).toHaveLength(4);
  });
});
