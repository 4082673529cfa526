// Every test starts with empty storage, a stopped clock and no network.
import { afterEach, beforeEach, vi } from "vitest";
import { OFFLINE, serve } from "./network";
import { unmount } from "./page";

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  serve(() => OFFLINE);
});

afterEach(() => {
  unmount();
  vi.useRealTimers();
});
