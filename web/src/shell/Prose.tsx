import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { draw, type GameModule, seatName, type Text, useTable } from "../kit";
import { t } from "../kit/messages";
import { Typed } from "../kit/Typed";

/** How the game at the table wants its sentences shown. */
export const Voice = createContext<Pick<GameModule, "icons" | "chapters">>({});

/** What a user typed, as an argument for a message that is drawn. */
export const typed = (text: string) => t.message("typed", { text });

/** A sentence from the game, with the seats' names and the game's icons filled in. */
export function Prose({ text }: { text: Text }) {
  const { seats } = useTable();
  const named = (words: string) =>
    words.split(/\{(\d)\}/).map((part, i) =>
      i % 2 ? (
        <Typed key={i} class="name">
          {seatName(seats, Number(part))}
        </Typed>
      ) : (
        part
      ),
    );
  return draw(text, useContext(Voice).icons, named);
}
