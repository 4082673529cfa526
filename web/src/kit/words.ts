// Small helpers for the words and moves that every table handles.
import { LOCALE } from "./locale";
import { say, type Text } from "./messages";

const FIGURES = new Intl.NumberFormat(LOCALE, { useGrouping: false });

export const figure = (n: number) => FIGURES.format(n + 0).replace("-", "−");

export const percent = (share: number) => share.toLocaleString(LOCALE, { style: "percent" });

/** The words of a text as a search finds them: in any case, and with or without their accents. */
export const searchable = (text: string) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}\u00ad]/gu, "");

export const signed = (n: number) => (n < 0 ? figure(n) : `+${figure(n)}`);

/** The parts that are there, one to a line, as a tooltip takes them. */
export const lines = (...parts: (Text | false | null | undefined)[]) =>
  parts.flatMap((part) => (part && say(part)) || []).join("\n");

export const ofKind = <Move extends { kind: string }>(moves: Move[], ...kinds: Move["kind"][]) =>
  moves.filter((move) => kinds.includes(move.kind));
