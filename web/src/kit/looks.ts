// What a designer added to a thing: an icon, and a line of their own.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "./messages";
import type { Look } from "./wire.gen";

/** By the thing's path, such as `cards.tank`. */
export const Looks = createContext<Record<string, Look>>({});

/** Keeps a designer's `{0}` from being taken for the place of a seat's name. */
const unplaced = (line: string) => line.replace(/\{(?=\d\})/g, "{\u2060");

/**
 * Gives a thing's `icon`, as a path on a square of 24, and its `flavour`, in quotation marks. Either
 * may be empty. Its group is needed only where two groups share an id.
 */
export function useLook() {
  const looks = useContext(Looks);
  return (id: string, group?: string): Look => {
    const path = group ? `${group}.${id}` : Object.keys(looks).find((p) => p.endsWith(`.${id}`));
    const { icon = "", flavour = "" } = looks[path ?? ""] ?? {};
    return { icon, flavour: flavour && t("flavour", { line: unplaced(flavour) }) };
  };
}
