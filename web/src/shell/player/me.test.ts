import { beforeEach, describe, expect, test, vi } from "vitest";
import { ENGLISH } from "../../testing/english";
import { type Asked, after, inTurn, OFFLINE, refusal, serve } from "../../testing/network";
import { pass } from "../../testing/page";
import { frame } from "../../testing/pictures";
import { knownTable, prefer, preferences, remember } from "../device";

const ADA = { id: "ada", name: "Ada" };

/** The module as a page has it that was just loaded. */
async function newPage() {
  vi.resetModules();
  (await import("../../kit/messages")).learn(ENGLISH);
  return import("./me");
}

let page: Awaited<ReturnType<typeof newPage>>;
/** The player whose cookie the browser has. */
let cookie: object | null;
let asked: Asked[];

const posted = () => asked.filter(({ body }) => body).map(({ route, body }) => [route, body]);

function server({ route, body }: Asked) {
  if (route === "/players") cookie = { id: "new", ...(body as object) };
  return route === "/me" ? cookie : frame(1);
}

beforeEach(async () => {
  [page, cookie, asked] = [await newPage(), null, serve(server)];
});

test("looking makes no player, and asks the server once", async () => {
  expect(await Promise.all([page.loadMe(), page.loadMe()])).toEqual([null, null]);
  expect(asked).toHaveLength(1);
});

test("a failed look is tried again", async () => {
  serve(inTurn(OFFLINE, ADA));
  await expect(page.loadMe()).rejects.toThrow("cannot be reached");
  expect(await page.loadMe()).toEqual(ADA);
});

test("sitting down makes one player, however many ask", async () => {
  const players = await Promise.all(["Ada", "Bo", undefined].map((n) => page.ensurePlayer(n)));
  players.push(await page.ensurePlayer("Cy"));
  expect(players).toEqual(Array(4).fill({ id: "new", name: "Ada" }));
  expect(posted()).toEqual([["/players", { name: "Ada" }]]);
});

test("the player that another tab has made since is this tab's too", async () => {
  await page.loadMe();
  cookie = ADA;
  expect([await page.ensurePlayer("Bo"), await page.loadMe(), posted()]).toEqual([ADA, ADA, []]);
});

test("a slow first look does not lose the player that was made meanwhile", async () => {
  serve(() => after(5000, null));
  const looking = page.loadMe();
  serve(server);
  const made = await page.ensurePlayer("Ada");
  await pass(5000);
  expect(await looking).toEqual(made);
});

test("a browser that refuses the cookie is told so", async () => {
  serve(() => null);
  await expect(page.ensurePlayer("Ada")).rejects.toThrow("Allow this site's cookie");
});

test("the name that was last typed here is the new player's", async () => {
  prefer({ name: "Bo" });
  expect((await page.ensurePlayer()).name).toBe("Bo");
});

test("whoever began without a name has none, until the server learns it", async () => {
  expect([(await page.ensurePlayer()).name, preferences().name]).toEqual(["Player 1", ""]);
  cookie = ADA;
  await page.refreshMe();
  expect(preferences().name).toBe("Ada");
});

describe("a seat that the first release stored", () => {
  const tokens = { 1: "secret" };
  const visit = async () => (await newPage()).loadMe();

  test("becomes that of a player with its name, and stays put away", async () => {
    remember("t1", { tokens, shelved: true, seen: 4 });
    serve((request) => {
      asked.push(request);
      return request.route === "/tables/t1" ? frame(1, { yours: [1] }) : server(request);
    });
    await visit();
    expect(posted()).toEqual([
      ["/players", { name: "Bo" }],
      ["/me/seats", { table: "t1", token: "secret" }],
      ["/me/tables/t1/hide", {}],
    ]);
    expect(knownTable("t1")).toEqual({ id: "t1", seen: 4 });
  });

  test("keeps its token if the network fails half way", async () => {
    remember("t1", { tokens });
    serve((request) => (request.route === "/me/seats" ? OFFLINE : server(request)));
    await expect(visit()).rejects.toThrow("cannot be reached");
    expect(knownTable("t1")).toEqual({ id: "t1", tokens });
  });

  test("is asked for once a day where the server does not know it", async () => {
    remember("t1", { tokens });
    asked = serve(({ route }) => (route === "/me" ? null : refusal(404, "No such table.")));
    const tries = [];
    for (const hours of [0, 23, 1]) {
      await pass(hours * 3_600_000);
      await visit();
      tries.push(asked.filter(({ route }) => route === "/tables/t1").length);
    }
    expect(tries).toEqual([1, 1, 2]);
  });
});
