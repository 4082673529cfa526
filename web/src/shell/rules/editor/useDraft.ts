// The content as it is being edited: its things with their cards, and the ways to change them.

import { useMemo, useRef } from "preact/hooks";
import { say } from "../../../kit";
import type { Card, Look } from "../../../kit/wire.gen";
import { api } from "../../api";
import type { EditorProps } from "../Editor";
import { about } from "../modules";
import { naming } from "../naming";
import { entryFor, type Thing, thingsOf } from "../things";
import { applied, between, put, type Table, type Variant } from "../values";
import type { Shipped } from "./load";

/** A thing as it is drawn. A group of plain numbers has a card only for its name. */
export interface Drawn extends Thing {
  title: string;
  card: Card;
}

const PLAIN: Card = {
  name: "",
  kind: "",
  paragraphs: [],
  figures: [],
  colour: "#5b4b8a",
  diagram: [],
  rivers: [],
};

export function useDraft(props: EditorProps, shipped: Shipped) {
  const { game, modules, variant, checked, onChange } = props;
  const { shape, palette } = shipped;
  const catalog = checked?.catalog ?? shipped.catalog;
  const names = useMemo(() => naming(game, catalog, shipped.catalog), [game, catalog]);
  const content = useMemo(() => applied(shipped.content, variant), [shipped, variant]);

  /** A name shows as it is typed, and the rest once the server has worded it. */
  function drawn(thing: Thing): Drawn {
    const { path, group, id, value } = thing;
    const printed = checked?.changed_cards[path]?.after ?? palette.cards[path];
    const renamed = value?.name !== thing.shipped?.name && (value?.name as string)?.trim();
    const name = renamed || (id ? (printed?.name ?? names.thing(id)) : names.key(group));
    const figures = Object.entries(value ?? {})
      .filter(([, each]) => typeof each === "number")
      .map(([key, each]) => ({ label: names.key(key), value: `${each}` }));
    const text = id && entryFor(catalog, id)?.text;
    const card = printed ?? { ...PLAIN, figures, paragraphs: text ? [text] : [] };
    return { ...thing, title: say(name), card: { ...card, name } };
  }
  const things = useMemo(
    () => thingsOf(shape, shipped.content, content).map(drawn),
    [content, checked],
  );

  const looks = useMemo(() => {
    const look = ({ icon, flavour = "" }: Table): Look => ({
      icon: palette.icons.find(({ id }) => id === icon)?.drawing ?? "",
      flavour: `${flavour}`,
    });
    const dressed = things.filter(({ value }) => value?.icon || value?.flavour);
    return Object.fromEntries(dressed.map(({ path, value }) => [path, look(value as Table)]));
  }, [things]);

  /** With no value, removes it. */
  const write = ({ group, id }: Thing, value?: Table) => {
    const whole = id ? put(content[group] as Table, id, value) : value;
    onChange(between(shipped.content, put(content, group, whole)));
  };

  // Typing goes on while the server finds the thing a place.
  const latest = useRef(content);
  latest.current = content;
  /** Gives the path of what is added. */
  async function add(how: "new" | "copy", asked: object) {
    const body = { variant, ...asked };
    const added = await api<Variant>(about(game, modules, `/variants/${how}`), { body });
    onChange(between(shipped.content, applied(latest.current, added)));
    return Object.keys(added)[0];
  }

  return { catalog, names, content, things, looks, write, add };
}

export type Draft = ReturnType<typeof useDraft>;
