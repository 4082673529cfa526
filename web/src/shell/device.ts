// What this browser remembers besides its player: how far it has shown each table, and preferences.
import { useEffect, useState } from "preact/hooks";
import { PREFIX, read, write } from "../kit/storage";

const TABLE = "table.";

export interface KnownTable {
  id: string;
  /** The guided game's tips that were shown, or "skipped". */
  tips?: string[] | "skipped";
  /** Which of this device's seats moved last. */
  mover?: number;
  /** What has been read at a second try: its task, or the verdict on it. */
  read?: "task" | "verdict";
  /** The last version that was on screen. */
  seen?: number;
  /** How many chat messages have been shown. */
  chat?: number;
  /** It has been explained that this browser has no seat there. */
  watching?: boolean;
  /** From version 1, until its seats are the player's: their tokens, and if it was put away. */
  tokens?: Record<number, string>;
  shelved?: boolean;
  /** When the server last did not know those tokens. */
  missedAt?: number;
}

export const knownTable = (id: string): KnownTable => read(TABLE + id) ?? { id };

export const remember = (id: string, news: Partial<KnownTable>) =>
  write(TABLE + id, { ...knownTable(id), ...news });

function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
  } catch {
    return [];
  }
}

/** What follows the prefix, in each stored key that has it. */
export const storedNames = (prefix: string) =>
  storedKeys(prefix).map((key) => key.slice(PREFIX.length + prefix.length));

export const knownTables = () => storedNames(TABLE).map(knownTable);

export function forgetDevice() {
  for (const key of storedKeys("")) localStorage.removeItem(key);
  dispatchEvent(new Event("preferences"));
}

type Seating = { kind: string; name: string }[];

/** Who was to play when this game's new-table form was last sent. */
export const lastSeats = (game: string) => read<Seating>(`seats.${game}`) ?? [];

export const rememberSeats = (game: string, seats: Seating) => write(`seats.${game}`, seats);

/** How long moves take to play out, as a multiple of the normal time. */
export const PACES = { slow: 1.8, normal: 1, fast: 0.45, instant: 0 };

const DEFAULTS = {
  name: "",
  speed: "normal" as keyof typeof PACES,
  sound: false,
  notify: false,
  words: false,
};
type Preferences = typeof DEFAULTS;

export const preferences = (): Preferences => ({ ...DEFAULTS, ...read("preferences") });

export function prefer(news: Partial<Preferences>) {
  write("preferences", { ...preferences(), ...news });
  dispatchEvent(new Event("preferences"));
}

export function usePreferences(): Preferences {
  const [current, set] = useState(preferences);
  useEffect(() => {
    const update = () => set(preferences());
    addEventListener("preferences", update);
    return () => removeEventListener("preferences", update);
  }, []);
  return current;
}
