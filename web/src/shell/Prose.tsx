import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { draw, type GameModule, seatName, type Text, useTable } from "../kit";

/** How the game at the table wants its sentences shown. */
export const Voice = createContext<Pick<GameModule, "icons" | "chapters">>({});

/** What the bots' estimates are the chance of: a lone player has nobody to beat. */
export const goal = (players: number) => (players > 1 ? "winning" : "a top score");

/** A sentence from the game, with the seats' names and the game's icons filled in. */
export function Prose({ text }: { text: Text }) {
  const { seats } = useTable();
  const named = (words: string) =>
    words.split(/\{(\d)\}/).map((part, i) =>
      i % 2 ? (
        <bdi key={i} class="name">
          {seatName(seats, Number(part))}
        </bdi>
      ) : (
        part
      ),
    );
  return draw(text, useContext(Voice).icons, named);
}
