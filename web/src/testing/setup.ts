// Every test starts with empty storage, a stopped clock and no network.
import { afterEach, beforeEach, vi } from "vitest";
import { learn } from "../kit/messages";
import { OFFLINE, serve } from "./network";
import { unmount } from "./page";

const games = import.meta.glob<string>("../../../src/gamenight/games/*/locales/en.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const shell = import.meta.glob<string>("../../../src/gamenight/server/web/locales/en/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
learn({ shell: Object.values(shell).join("\n") });
for (const [path, source] of Object.entries(games))
  learn({ [`${path.split("/").at(-3)}`.replaceAll("_", "-")]: source });

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  serve(() => OFFLINE);
});

afterEach(() => {
  unmount();
  vi.useRealTimers();
});
