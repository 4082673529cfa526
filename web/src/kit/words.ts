// Small helpers for the words and moves that every table handles.

const LIST = new Intl.ListFormat("en");

/** `a, b, and c`. */
export const listed = (items: string[]) => LIST.format(items);

export const figure = (n: number) => `${n}`.replace("-", "−");

export const signed = (n: number) => (n < 0 ? `−${-n}` : `+${n}`);

/** The parts that are there, one to a line, as a tooltip takes them. */
export const lines = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join("\n");

export const ofKind = <Move extends { kind: string }>(moves: Move[], ...kinds: Move["kind"][]) =>
  moves.filter((move) => kinds.includes(move.kind));
