// Why house rules are refused, in the editor's words, and which value is at fault.

import { isMessage, say, type Text, t } from "../../kit/messages";
import { ApiError, sentence } from "../api";
import type { Naming } from "./naming";

interface Sent {
  id: string;
  args: Record<string, unknown>;
}

/** The checker's arguments that hold one key or choice, with no backticks around it. */
const WORDS = ["moment", "who", "site", "card", "module"];
const ID = /^[a-z][a-z0-9_-]*$/;
/** Stands for the subject while the paths are labelled, since a name may look like one. */
const SUBJECT = "\uE001";

const sentOf = (error: unknown) =>
  error instanceof ApiError && isMessage(error.detail) ? (error.detail as unknown as Sent) : null;

export const isWithin = (path: string, outer: string) => `${path}.`.startsWith(`${outer}.`);

/** The value at fault, and then any of its own sort that it clashes with. */
export function pathsOf(error: unknown) {
  const { path, other } = sentOf(error)?.args ?? {};
  if (typeof path !== "string") return [];
  const alike = typeof other === "string" && other.split(".").length === path.split(".").length;
  return alike ? [path, other] : [path];
}

/** Puts each key and choice in backticks, which `labelled` looks for. */
function quoted(value: unknown, name = ""): unknown {
  if (Array.isArray(value)) return value.map((each) => quoted(each, WORDS[0]));
  if (typeof value === "string")
    return WORDS.includes(name) && ID.test(value) ? `\`${value}\`` : value;
  if (!isMessage(value)) return value;
  const { args, ...rest } = value as unknown as Sent;
  const inner = Object.entries(args).map(([key, each]) => [key, quoted(each, key)]);
  return { ...rest, args: Object.fromEntries(inner) };
}

/** What the sentence calls a value that it stands next to. */
function subject(path: string, names: Naming) {
  const [group, ...keys] = path.split(".");
  const last = keys.findLast((key) => !/^\d+$/.test(key));
  if (/^(abilities|level\d)\.\d+$/.test(keys.slice(1).join("."))) return t("fault-this-ability");
  const whole = keys.length === 1 || last === "abilities";
  return t("value-quoted", { name: whole ? names.thing(keys[0]) : names.key(last ?? group) });
}

/** A refusal with no path or id in it. `at` is one of its paths, at whose control it will stand. */
export function explained(error: unknown, names: Naming, at?: string) {
  const sent = sentOf(error);
  if (!sent) return names.labelled(sentence(error));
  const { args, ...message } = quoted(sent) as Sent;
  // A clash reads the same from either side.
  const near = at && { path: SUBJECT, other: at === args.other ? args.path : args.other };
  const said = names.labelled(say({ ...message, args: { ...args, ...near } } as unknown as Text));
  return at ? said.replace(SUBJECT, () => subject(at, names)) : said;
}
