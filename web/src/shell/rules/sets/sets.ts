import type { RuleSet, RuleSets, SharedRuleSet } from "../../../kit/wire.gen";
import { api } from "../../api";
import { ensurePlayer, loadMe } from "../../player/me";

export const LONGEST_NAME = 60;

export const mySets = async (game: string) =>
  (await loadMe()) ? (await api<RuleSets>(`/me/rule-sets?game=${game}`)).sets : [];

/** As the server compares names: without spaces or letter case. */
const seen = (name: string) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

export const named = (sets: RuleSet[], name: string) =>
  sets.find((set) => seen(set.name) === seen(name));

/** The name, with a number after it if a set has it already. */
export function freeName(sets: RuleSet[], name: string) {
  let free = name;
  for (let n = 2; named(sets, free); n++) free = `${name.slice(0, LONGEST_NAME - 4)} ${n}`;
  return free;
}

export async function copySet({ game, name, variant }: RuleSet) {
  await ensurePlayer();
  const body = { game, variant, name: freeName(await mySets(game), name) };
  return api<SharedRuleSet>("/me/rule-sets", { body });
}
