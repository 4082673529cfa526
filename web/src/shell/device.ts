// What this browser remembers: its seats' tokens, and its owner's preferences.
import { useEffect, useState } from "preact/hooks";
import { PREFIX, read, write } from "../kit/storage";

const TABLE = "table.";

export interface KnownTable {
  id: string;
  tokens: Record<number, string>;
  seenAt: number;
  /** The guided game's tips that were shown, or "skipped". */
  tips?: string[] | "skipped";
  /** Which of this device's seats moved last. */
  mover?: number;
  /** It is over, gone or put away, so the home page leaves it out. */
  shelved?: boolean;
}

export const knownTable = (id: string): KnownTable =>
  read(TABLE + id) ?? { id, tokens: {}, seenAt: 0 };

export function remember(id: string, news: Partial<KnownTable>) {
  const known = knownTable(id);
  const tokens = { ...known.tokens, ...news.tokens };
  write(TABLE + id, { ...known, ...news, tokens, seenAt: Date.now() });
}

export function knownTables(): KnownTable[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + TABLE))
      .map((key) => knownTable(key.slice(PREFIX.length + TABLE.length)))
      .sort((a, b) => b.seenAt - a.seenAt);
  } catch {
    return [];
  }
}

type Seating = { kind: string; name: string }[];

/** Who was to play when this game's new-table form was last sent. */
export const lastSeats = (game: string) => read<Seating>(`seats.${game}`) ?? [];

export const rememberSeats = (game: string, seats: Seating) => write(`seats.${game}`, seats);

/** How long moves take to play out, as a multiple of the normal time. */
export const PACES = { slow: 1.8, normal: 1, fast: 0.45, instant: 0 };

const DEFAULTS = { name: "", speed: "normal" as keyof typeof PACES, sound: false, notify: false };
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
