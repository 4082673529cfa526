// Small helpers for the words and moves that every table handles.
import { say, type Text } from "./messages";

export const figure = (n: number) => `${n}`.replace("-", "−");

export const signed = (n: number) => (n < 0 ? `−${-n}` : `+${n}`);

/** The parts that are there, one to a line, as a tooltip takes them. */
export const lines = (...parts: (Text | false | null | undefined)[]) =>
  parts.flatMap((part) => (part && say(part)) || []).join("\n");

export const ofKind = <Move extends { kind: string }>(moves: Move[], ...kinds: Move["kind"][]) =>
  moves.filter((move) => kinds.includes(move.kind));
