// A game's content in a player's words: its keys by its messages, and its things by its catalog.
import { say, type Text, t } from "../../kit/messages";
import { wordFor, words } from "../games";
import { typed } from "../Prose";
import { entryFor } from "./things";
import { isTable, put, type Value } from "./values";

const ID = /^[a-z][a-z0-9_-]*$/;
/** In the checker's sentences: a dotted path, a key in backticks, or a group that opens one. */
const PATHS = /`?\b([a-z_]+(?:\.[\w-]+)+)`?|`([\w-]+)`|^([a-z_]+)(?= )/g;

const idInWords = (id: string) =>
  words(id)
    .replace(/\bvp\b/i, "VP")
    .replace(/ [b-z]$/, (mark) => mark.toUpperCase())
    .replace(/([a-z]{3})(\d)/i, "$1 $2");

const joined = (outer: Text, inner: Text) => t.message("value-path", { outer, inner });

/** A thing's name comes from the first of the catalogs that has it. */
export function naming(game: string, ...catalogs: unknown[]) {
  const field = (key: string) => wordFor(game, "field", key) ?? wordFor("gamenight", "field", key);
  const names = new Map<string, Text | undefined>();
  const listed = (id: string) => {
    if (!names.has(id)) names.set(id, entryFor(catalogs, id)?.name);
    const name = names.get(id);
    return typeof name === "string" ? typed(name) : name;
  };
  const known = (id: string) => field(id) ?? listed(id);
  const key = (id: string) => known(id) ?? typed(idInWords(id));
  const thing = (id: string) => listed(id) ?? key(id);

  /** `cards.tank.cost` reads Tank › Cost. */
  function path(dotted: string): Text {
    const keys = dotted.split(".");
    if (keys[0] === "players" && keys.length > 1) {
      const outer = t.message("value-at-size", { players: keys[1] });
      if (keys.length === 2) return outer;
      return t.message("value-path", { outer, inner: path(keys.slice(2).join(".")) });
    }
    const inThing = keys.length > 2;
    return keys
      .map((id, at) => (/^\d+$/.test(id) ? `${+id + 1}` : (inThing && at === 1 ? thing : key)(id)))
      .slice(Number(inThing))
      .reduce(joined);
  }

  /** `cards.tank.cost.gold` reads Cost › Gold. */
  const within = (dotted: string) => dotted.split(".").slice(2).map(key).reduce(joined);

  const nested = (each: Value) =>
    typeof each === "object" || `${each}`.includes(",")
      ? t.message("value-nested", { value: value(each) })
      : value(each);

  function value(given: Value): Text {
    if (typeof given === "boolean") return t.message("switch", { on: given });
    if (typeof given === "number") return `${given}`;
    if (typeof given === "string") return (ID.test(given) && known(given)) || typed(given);
    const items = isTable(given)
      ? Object.entries(given).map(([id, each]) =>
          t.message("value-pair", { key: key(id), value: nested(each) }),
        )
      : given.map(nested);
    return t.message("value-list", { items });
  }

  /** The checker's sentence, with its paths as the editor labels them. */
  const labelled = (sentence: string) =>
    sentence.replace(PATHS, (_, dotted, quoted, group) =>
      group ? say(key(group)) : t("value-quoted", { name: path(dotted ?? quoted) }),
    );

  /** A change to a thing, with its abilities as its card puts them. */
  function told(dotted: string, given: Value): Text {
    const [, id, ...rest] = dotted.split(".");
    const text = entryFor(catalogs, id)?.text;
    if (text && rest.join() === "abilities") return text;
    if (!text || rest.length || !isTable(given) || !given.abilities) return value(given);
    return t.message("value-with-text", { values: value(put(given, "abilities")), text });
  }

  return { told, known, key, thing, path, within, value, labelled };
}

export type Naming = ReturnType<typeof naming>;
