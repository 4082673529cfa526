// Every test starts with empty storage, a stopped clock and no network.
import { afterEach, beforeEach, vi } from "vitest";
import { learn } from "../kit/messages";
import { ENGLISH } from "./english";
import { OFFLINE, serve } from "./network";
import { unmount } from "./page";

learn(ENGLISH);

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  serve(() => OFFLINE);
});

afterEach(() => {
  unmount();
  vi.useRealTimers();
});
