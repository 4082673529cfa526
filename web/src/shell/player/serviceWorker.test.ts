import { describe, expect, test, vi } from "vitest";
import source from "../../../public/sw.js?raw";
import { serve } from "../../testing/network";
import { pass } from "../../testing/page";
import { answerTheWorker } from "./notifications";

const SITE = `${location.origin}/games/`;
const [OLD, NEW] = [{ endpoint: "old" }, { endpoint: "new" }];

type Listener = (event: object) => void;

/** A real channel delivers in real time, which the test's clock would overtake. */
class Channel {
  port1 = { onmessage: (_: { data: unknown }) => {} };
  port2 = { postMessage: (data: unknown) => this.port1.onmessage({ data }) };
}

/** Runs `public/sw.js` among these open pages. */
function worker(...pages: object[]) {
  const listeners: Record<string, Listener> = {};
  const self = {
    addEventListener: (type: string, listener: Listener) => {
      listeners[type] = listener;
    },
    clients: { matchAll: async () => pages, openWindow: vi.fn() },
    registration: {
      scope: SITE,
      showNotification: vi.fn(),
      pushManager: { subscribe: vi.fn(async () => NEW) },
    },
  };
  new Function("self", "MessageChannel", source)(self, Channel);
  const fire = async (type: string, event: object) => {
    const waitUntil = vi.fn();
    listeners[type]({ ...event, waitUntil });
    await Promise.all([waitUntil.mock.calls[0][0], pass(1000)]);
  };
  return { ...self, fire };
}

/** A tab that was loaded at one address and has since gone to another, with the page's own answer. */
function tab(loadedAt: string, nowAt: string) {
  const serviceWorker = Object.assign(new EventTarget(), { startMessages: () => {} });
  vi.stubGlobal("navigator", { serviceWorker });
  answerTheWorker();
  const postMessage = (data: unknown, ports: unknown[]) => {
    history.pushState(null, "", SITE + nowAt);
    serviceWorker.dispatchEvent(Object.assign(new Event("message"), { data, ports }));
  };
  return { url: SITE + loadedAt, postMessage, focus: vi.fn() };
}

test("a push shows one notification for each table, which alerts again", async () => {
  const { fire, registration } = worker();
  await fire("push", { data: { json: () => ({ table: "t1", title: "Go", body: "Your turn" }) } });
  expect(registration.showNotification.mock.calls).toMatchObject([
    ["Go", { body: "Your turn", tag: "t1", renotify: true }],
  ]);
});

describe("a click on a notification", () => {
  async function click(...pages: ReturnType<typeof tab>[]) {
    const [{ fire, clients }, close] = [worker(...pages), vi.fn()];
    await fire("notificationclick", { notification: { tag: "t1", close } });
    expect(close).toHaveBeenCalled();
    const focused = pages.map(({ focus }) => focus.mock.calls.length > 0);
    return { focused, opened: clients.openWindow.mock.calls.flat() };
  }

  test("goes to the tab that shows its table now, wherever that was loaded", async () => {
    const tabs = [tab("t/t1", "t/t2"), tab("", "t/t1#seat=x")];
    expect(await click(...tabs)).toEqual({ focused: [false, true], opened: [] });
  });

  test("opens the table if its tab has gone elsewhere", async () => {
    expect(await click(tab("t/t1", "me"))).toEqual({ focused: [false], opened: [`${SITE}t/t1`] });
  });

  test("is not held up by a frozen tab", async () => {
    const frozen = { ...tab("", ""), postMessage: () => {} };
    expect(await click(frozen, tab("", "t/t1"))).toEqual({ focused: [false, true], opened: [] });
  });
});

describe("when the browser replaces its subscription", () => {
  async function change(event: object, me: object | null = { push_key: "key" }) {
    const [{ fire, registration }, asked] = [worker(), serve(() => me)];
    await fire("pushsubscriptionchange", event);
    expect(asked.every(({ headers }) => headers.has("X-Gamenight-Page"))).toBe(true);
    const told = asked.filter(({ method }) => method === "POST").map((a) => [a.route, a.body]);
    return { told, made: registration.pushManager.subscribe.mock.calls.flat() };
  }

  test("the server is given the new one, and then drops the old", async () => {
    expect(await change({ oldSubscription: OLD, newSubscription: NEW })).toEqual({
      told: [
        ["/me/push", NEW],
        ["/me/push/stop", OLD],
      ],
      made: [],
    });
  });

  test("one is made with the server's key if the browser gives none", async () => {
    expect(await change({})).toEqual({
      told: [["/me/push", NEW]],
      made: [{ userVisibleOnly: true, applicationServerKey: "key" }],
    });
  });

  test("one that keeps its address is not dropped", async () => {
    const { told } = await change({ oldSubscription: NEW, newSubscription: NEW });
    expect(told).toEqual([["/me/push", NEW]]);
  });

  test("a browser with no player subscribes to nothing", async () => {
    expect(await change({ oldSubscription: OLD }, null)).toEqual({ told: [], made: [] });
  });
});
