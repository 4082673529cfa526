// A game's expansions, and the house rules that depend on them.

import type { GameDetails } from "../../kit/wire.gen";
import { isTable, type Value, type Variant } from "./values";

/** The address of something about a game, as it is with these modules. */
export const about = (game: string, modules: string[], route = "") =>
  `/games/${game}${route}${modules.map((id, i) => `${i ? "&" : "?"}with=${encodeURIComponent(id)}`).join("")}`;

/** Rules that change a module's own things lie dormant while it is off. */
export function sorted(rules: Variant, addedBy: GameDetails["added_by"], on: string[]) {
  const there = on.flatMap((id) => addedBy[id]);
  const missing = Object.values(addedBy).flatMap((paths) =>
    paths.filter((p) => !there.includes(p)),
  );
  const [active, dormant]: Variant[] = [{}, {}];
  for (const [path, value] of Object.entries(rules)) {
    const lacks = (added: string) =>
      path === added ? !isTable(value) : path.startsWith(`${added}.`);
    (missing.some(lacks) ? dormant : active)[path] = value;
  }
  return { active, dormant };
}

/** House rules and modules as one variant, which is how a table or a set takes them. */
export const withModules = (rules: Variant, modules: string[]): Variant =>
  modules.length ? { ...rules, modules } : rules;

export function apart({ modules = [], ...rules }: Record<string, unknown>) {
  return { rules: rules as Variant, modules: modules as string[] };
}

/** The changes that make this game of the shipped one. */
export const variantOf = ({ house_rules: rules, switched_on: modules }: GameDetails) =>
  withModules(Object.fromEntries(rules.map(({ path, value }) => [path, value as Value])), modules);
