import { isMessage, type Text, t } from "../../kit/messages";
import type { Section } from "../../kit/outline";
import { words } from "../games";
import { typed } from "../Prose";

const isNested = (value: unknown): value is object =>
  typeof value === "object" &&
  value !== null &&
  !isMessage(value) &&
  (!Array.isArray(value) || value.some(isNested));

function worded(value: unknown): Text {
  if (Array.isArray(value) && value.length)
    return t.message("value-list", { items: value.map(worded) });
  if (typeof value === "boolean") return t.message("switch", { on: value });
  if (value === null || Array.isArray(value)) return t.message("words-empty");
  return isMessage(value) ? value : typed(`${value}`);
}

/** For a game that brings no outline: its view, key by key. */
export function plainOutline(title: Text, view: unknown): Section {
  const named = Object.entries(view ?? {}).map(([key, value]): [Text, unknown] => [
    Array.isArray(view)
      ? t.message("numbered", { name: title, number: Number(key) + 1 })
      : typed(words(key)),
    value,
  ]);
  return {
    title,
    lines: named.map(
      ([key, value]) => !isNested(value) && t.message("value-pair", { key, value: worded(value) }),
    ),
    parts: named.map(([key, value]) => isNested(value) && plainOutline(key, value)),
  };
}
