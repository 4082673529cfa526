// A game's content: tables within tables, whose values have dotted paths.
import { words } from "../games";

export type Value = number | string | boolean | Value[] | Table;
export interface Table {
  [key: string]: Value;
}

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const label = (key: string) => words(key).replace(/\bvp\b/i, "VP");

export function inWords(value: Value): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value))
    return value.map((each) => (typeof each === "object" ? `(${inWords(each)})` : each)).join(", ");
  if (!isTable(value)) return `${value}`;
  return Object.entries(value)
    .map(([key, inner]) => `${key.replaceAll("_", " ")} ${inWords([inner])}`)
    .join(", ");
}
