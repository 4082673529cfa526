import type { Legal, TableProps } from "../../kit";
import type { Catalog, EventData, Move, View } from "./types.gen";

export type Props = TableProps<View, Move, Catalog>;
export type Option = Legal<Move>;

export const ofKind = (moves: Option[], ...kinds: Move["kind"][]) =>
  moves.filter((move) => kinds.includes(move.kind));

/** The latest events of some kinds, with their data. */
export const happened = (events: Props["events"], ...kinds: string[]) =>
  events
    .filter((event) => kinds.includes(event.kind))
    .map(({ kind, seat, data }) => ({ kind, seat, ...(data as EventData) }));

export const buildingOf = (catalog: Catalog, id: string) =>
  catalog.buildings.flat().filter((building) => building.id === id)[0];

export const enemiesOf = (catalog: Catalog, year: number) =>
  Object.values(catalog.enemies).filter((enemy) => enemy.year === year);

export const signed = (n: number) => (n < 0 ? `−${-n}` : `+${n}`);

export const lines = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join("\n");

/** A card that can be clicked is named by the words on it, and described by its label. */
export const worded = <Attributes extends { role?: string; "aria-label"?: string }>(
  card: Attributes,
) =>
  card.role === "button"
    ? { ...card, "aria-label": undefined, "aria-description": card["aria-label"] }
    : card;

export const LIST = new Intl.ListFormat("en");
