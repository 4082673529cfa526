// A board in words, for a screen reader: headings to jump between, and lists and grids to walk.

import { type Text, t } from "./messages";

/** What is false or absent is left out. */
export type Maybe<T> = T | false | null | undefined;

export interface Grid {
  /** The first heads the rows' titles. */
  columns: Text[];
  rows: { title: Text; cells: Maybe<Text>[] }[];
}

/** A heading and what stands under it. One with nothing under it is left out. */
export interface Section {
  title: Text;
  lines?: Maybe<Text>[];
  grid?: Maybe<Grid>;
  parts?: Maybe<Section>[];
}

/** What the list of moves says of one, besides its label. */
export interface Explained {
  /** The heading that it stands under. */
  group?: Maybe<Text>;
  /** What it costs and does, a sentence or so each. */
  lines?: Maybe<Text>[];
}

export const given = <T>(items: Maybe<T>[] = []) => items.filter((item) => item) as T[];

/** The place for a seat's name, which is filled in when the words are drawn. */
export const who = (seat: number) => `{${seat}}`;

/** Every seat, from the viewer's on. */
export const fromMine = (seat: number | null, players: number) =>
  Array.from({ length: players }, (_, i) => ((seat ?? 0) + i) % players);

/** `Tank: Score 4 VP.` */
export const pair = (name: Text, text: Text) => t("words-pair", { name, text });

/** Those that are there, with commas between all but sentences. */
export const series = (...items: Maybe<Text>[]) =>
  t("words-series", { items: given(items) }).replace(/([.!?]), /g, "$1 ");

/** The lines of a tip, as sentences. */
export const unbroken = (text: string) =>
  text.replace(/([.!?:])?\n/g, (_, end) => `${end ?? "."} `);
