// What outlasts a reload, in this browser.
import { useEffect, useState } from "preact/hooks";

export const PREFIX = "gamenight.v1.";
/** Holds what a browser that refuses storage would otherwise lose at once. */
const unsaved = new Map<string, unknown>();

export function read<T>(key: string): T | undefined {
  try {
    return (
      unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined
    );
  } catch {
    return undefined;
  }
}

/** Says whether it will outlast a reload. */
export function write(key: string, value: unknown) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return !unsaved.has(key);
}

/** Like `useState`, but a reload keeps it, and other tabs follow it. */
export function useStored<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, set] = useState(() => read<T>(key) ?? initial);
  useEffect(() => {
    const follow = (event: StorageEvent) =>
      event.key === PREFIX + key && set(read<T>(key) ?? initial);
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  return [
    value,
    (next) => {
      write(key, next);
      set(next);
    },
  ];
}
