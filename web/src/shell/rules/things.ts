// The editor's cards: each thing of a group such as `buildings`, and each group of plain numbers.

import type { Text } from "../../kit";
import { isMessage } from "../../kit/messages";
import { entries, type Shape, shapeOf } from "./shape";
import { isTable, own, type Table } from "./values";

export interface Thing {
  /** `cards.tank`, or `goal`. */
  path: string;
  group: string;
  /** None for a group of plain numbers. */
  id?: string;
  shape: Shape;
  /** None if it is removed. */
  value?: Table;
  /** None if it is added. */
  shipped?: Table;
  /** Whether its group has room for one more, and could do with one fewer. */
  copyable?: boolean;
  removable?: boolean;
}

export const holdsThings = (shape: Shape, group: string) =>
  entries(shapeOf(shape, group))?.type === "object";

export const hasRoom = (group: Shape, things: Table) =>
  Object.keys(things).length < (group.maxProperties ?? Infinity);

export function thingsOf(shape: Shape, shipped: Table, edited: Table): Thing[] {
  return Object.keys(shipped).flatMap((group): Thing[] => {
    const [was, now, whole] = [shipped[group], edited[group] ?? {}, shapeOf(shape, group)];
    if (!isTable(was) || !isTable(now)) return [];
    if (!holdsThings(shape, group))
      return [{ path: group, group, shape: whole, value: now, shipped: was }];
    return Object.keys({ ...was, ...now }).map((id) => ({
      path: `${group}.${id}`,
      group,
      id,
      shape: shapeOf(whole, id),
      value: own(now, id) as Table,
      shipped: own(was, id) as Table,
      copyable: hasRoom(whole, now),
      removable: Object.keys(now).length > (whole.minProperties ?? 0),
    }));
  });
}

/** The words that things make up, such as the kinds of enemy, each with the paths of its users. */
export function wordsInUse(shape: Shape, content: Table) {
  const users = new Map<string, string[]>();
  for (const { path, id, shape: keys, value = {} } of thingsOf(shape, content, content))
    for (const [key, word] of Object.entries(value))
      if (id && typeof word === "string" && shapeOf(keys, key).pattern)
        users.set(word, [...(users.get(word) ?? []), path]);
  return users;
}

interface Entry {
  id?: unknown;
  name: Text;
  text?: Text;
}

/** What a catalog says of a thing, wherever in it the game has put that. */
export function entryFor(catalog: unknown, id: string, key?: string): Entry | undefined {
  if (typeof catalog !== "object" || catalog === null || isMessage(catalog)) return undefined;
  const entry = catalog as Entry;
  if ((entry.id ?? key) === id && entry.name) return entry;
  for (const [inner, value] of Object.entries(catalog)) {
    const found = entryFor(value, id, inner);
    if (found) return found;
  }
  return undefined;
}
