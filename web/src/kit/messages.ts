// Words every message for the viewer, from the Fluent files of the shell, the server and each game.

import {
  FluentBundle,
  FluentResource,
  FluentType,
  type FluentValue,
  type FluentVariable,
} from "@fluent/bundle";
import { type ComponentChildren, h } from "preact";
import type { Ids as ShellIds } from "./ids.gen";
import { LOCALE, localized } from "./locale";
import { Typed } from "./Typed";

declare const MESSAGE: unique symbol;

/**
 * Plain text, or a message that `say` or `Prose` has yet to word. A message is really a `Sent`.
 * It passes for a symbol so that TypeScript refuses one in a template, an attribute or JSX.
 */
export type Text = string | typeof MESSAGE;

/** For a selector, null is `none`, and a boolean `true` or `false`. A list reads "a, b and c". */
export type Argument = Text | number | boolean | null | undefined | readonly (Text | number)[];

interface Sent {
  /** Its domain and its id there: `kingsburg/event-build`. */
  id: string;
  args: Record<string, Argument>;
  /** Its English, for a message that this release no longer has. */
  text?: string;
}

/** Tells a message from other data, where the types cannot. */
export function isMessage(value: unknown): value is Exclude<Text, string> {
  const { id, args } = (value ?? {}) as Partial<Sent>;
  return typeof id === "string" && id.includes("/") && typeof args === "object";
}

/** What to draw for each `<tag>words</tag>` or `<tag/>` of a message. */
export type Tags = Record<string, (words: ComponentChildren) => ComponentChildren>;

const TAG = /<(\/?[a-z][a-z0-9-]*\/?)>/;
/** A file's tags are put between these, and no argument keeps one: users' text is never markup. */
const MARK = "\uE000";
const FIRST_LETTER = /^((?:\uE000[^\uE000]*\uE000)*)([^\uE000])/u;
const EMPHASIS = ["b", "i", "small"];

/** All that a page can say before it has heard from the server. */
const UNTIL_THEN = `
loading = Setting the table…
error-unreachable = The server cannot be reached.
error-page = Something went wrong on this page.
try-again = Try again
back-to-games = Back to the games
`;
const sources = new Map([["shell", UNTIL_THEN]]);
const bundles = new Map<string, FluentBundle>();

/** Takes on the server's Fluent files, by domain. */
export function learn(files: Record<string, string>) {
  for (const [domain, source] of Object.entries(files)) {
    sources.set(domain, source);
    bundles.delete(domain);
  }
}

const CONJUNCTIONS = {
  and: new Intl.ListFormat(LOCALE),
  or: new Intl.ListFormat(LOCALE, { type: "disjunction" }),
};

/** `a, b and c`. */
export const listed = (items: string[], type: keyof typeof CONJUNCTIONS = "and") =>
  CONJUNCTIONS[type]
    .formatToParts(items)
    .map(({ type, value }) => (type === "literal" ? localized(value) : value))
    .join("");

/** A message as an argument. */
class Said extends FluentType<Text> {
  toString = () => marked(this.value);
}

class Items extends FluentType<(Text | number)[]> {
  words = () => this.value.map((item) => `${variable(item) as string}`);
  toString = () => listed(this.words());
}

function LIST([items]: unknown[], { type }: Record<string, unknown>) {
  const words = (items as Items).words();
  return type === "or" ? listed(words, type) : words.join(type === "comma" ? ", " : " ");
}

/** An attribute of a message that is an argument, such as its dative; or else the argument. */
function FORM([given]: unknown[], { of }: Record<string, unknown>) {
  const inForm = <T>(text: T): T => {
    if (!isMessage(text)) return text;
    const { id, args } = text as unknown as Sent;
    const wanted = `${id}${id.includes(".") ? "-" : "."}${of}`;
    return patternOf(wanted).pattern ? ({ id: wanted, args } as T) : text;
  };
  if (given instanceof Items) return new Items(given.value.map(inForm));
  return given instanceof Said ? marked(inForm(given.value)) : (given as FluentValue);
}

/** Its first letter, which may come after a tag. */
const CAPITAL = ([words]: unknown[]) =>
  `${words}`.replace(FIRST_LETTER, (_, tags, letter) => tags + letter.toUpperCase());

const transform = (words: string) =>
  words
    .split(TAG)
    .map((part, i) => (i % 2 ? MARK + part + MARK : localized(part)))
    .join("");

function patternOf(whole: string) {
  const [, domain, id, attribute] = /^([^/]*)\/?([^.]*)\.?(.*)$/s.exec(whole) as string[];
  let bundle = bundles.get(domain);
  if (!bundle) {
    bundle = new FluentBundle(LOCALE, {
      useIsolating: false,
      functions: { CAPITAL, FORM, LIST },
      transform,
    });
    bundle.addResource(new FluentResource(sources.get(domain) ?? ""));
    bundles.set(domain, bundle);
  }
  const message = bundle.getMessage(id);
  return { bundle, pattern: attribute ? message?.attributes[attribute] : message?.value };
}

function variable(value: Argument): FluentVariable {
  if (Array.isArray(value)) return new Items(value);
  if (typeof value === "number") return value;
  if (isMessage(value)) return new Said(value);
  return typeof value === "boolean" ? `${value}` : marked((value as Text) ?? "none");
}

function format({ id, args }: Sent) {
  const { bundle, pattern } = patternOf(id);
  if (!pattern) throw new RangeError(`There is no message ${id}.`);
  const given = Object.entries(args).map(([name, value]) => [name, variable(value)]);
  return bundle.formatPattern(pattern, Object.fromEntries(given));
}

const worded = new WeakMap<Sent, string>();

function marked(text: Text): string {
  if (typeof text === "string") return text.replaceAll(MARK, "");
  const sent = text as unknown as Sent;
  try {
    if (!worded.has(sent)) worded.set(sent, format(sent));
  } catch (error) {
    if (sent.text === undefined) throw error;
    worded.set(sent, marked(`${sent.text}`));
  }
  return worded.get(sent) as string;
}

/** The words, without markup. The seats' places, `{0}` and so on, are left for `withNames`. */
export const say = (text: Text | null | undefined) =>
  marked(text ?? "")
    .split(MARK)
    .filter((_, i) => i % 2 === 0)
    .join("");

/** The words with their markup drawn. `plain` draws each run of words between the tags. */
export function draw(
  text: Text,
  tags: Tags = {},
  plain: (words: string) => ComponentChildren = (words) => words,
): ComponentChildren {
  const drawn = (tag: string, words: ComponentChildren) => {
    if (Object.hasOwn(tags, tag)) return tags[tag](words);
    if (tag === "bdi") return h(Typed, { children: words });
    return EMPHASIS.includes(tag) ? h(tag, null, words) : words;
  };
  const open: ComponentChildren[][] = [[]];
  for (const [i, part] of marked(text).split(MARK).entries()) {
    if (i % 2 === 0) open[0].push(part && plain(part));
    else if (part.endsWith("/")) open[0].push(drawn(part.slice(0, -1), null));
    else if (!part.startsWith("/")) open.unshift([]);
    else if (open.length > 1) open[1].push(drawn(part.slice(1), open.shift()));
  }
  return open.reverse();
}

type Given<Names> = [Names] extends [never] ? [] : [args: Record<Names & string, Argument>];

/** `Ids` maps each id to the names of its arguments. `tools/webtypes.py` writes ours. */
export interface Words<Ids> {
  <Id extends keyof Ids>(id: Id, ...args: Given<Ids[Id]>): string;
  /** To be worded later: for a constant, for `Prose`, or as an argument that keeps its markup. */
  message: <Id extends keyof Ids>(id: Id, ...args: Given<Ids[Id]>) => Text;
  /** With its markup drawn. `<b>`, `<i>`, `<bdi>` and `<small>` need no entry in `tags`. */
  rich: <Id extends keyof Ids>(id: Id, tags: Tags, ...args: Given<Ids[Id]>) => ComponentChildren;
  /** For an id that is made from content, and so may have no message. */
  maybe: (id: string) => string | undefined;
}

/** Gives the `t` of a domain, which for a game is its id. */
export function wordsOf<Ids>(domain: string): Words<Ids> {
  const message = (id: keyof Ids | string, args = {}) =>
    ({ id: `${domain}/${String(id)}`, args }) as unknown as Text;
  return Object.assign((id: keyof Ids, args?: object) => say(message(id, args)), {
    message,
    rich: (id: keyof Ids, tags: Tags, args?: object) => draw(message(id, args), tags),
    maybe: (id: string) => (patternOf(`${domain}/${id}`).pattern ? say(message(id)) : undefined),
  }) as Words<Ids>;
}

/** The words of the shell and the kit. */
export const t = wordsOf<ShellIds>("shell");
