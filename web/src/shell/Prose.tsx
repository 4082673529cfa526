import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type GameModule, seatName, useTable } from "../kit";

/** How the game at the table wants its sentences shown. */
export const Voice = createContext<Pick<GameModule, "symbols" | "chapters">>({});

/** What the bots' estimates are the chance of: a lone player has nobody to beat. */
export const goal = (players: number) => (players > 1 ? "winning" : "a top score");

/** A sentence from the game, with the seats' names and the game's symbols filled in. */
export function Prose({ text }: { text: string }) {
  const { seats } = useTable();
  const { symbols } = useContext(Voice);
  const drawn = (words: string) =>
    symbols
      ? words
          .split(symbols.pattern)
          .map((word, i) => (i % 2 ? <symbols.Picture key={i} word={word} /> : word))
      : words;
  return text.split(/\{(\d)\}/).map((part, i) =>
    i % 2 ? (
      <bdi key={i} class="name">
        {seatName(seats, Number(part))}
      </bdi>
    ) : (
      drawn(part)
    ),
  );
}
