import { Icon, useTable } from "../../kit";
import { goal, Prose } from "../Prose";
import type { Hinting } from "./useHint";

export function HintPanel({ hint }: { hint: Hinting }) {
  const { seats } = useTable();
  if (!hint.thinking && !hint.moves.length) return null;
  return (
    <section class="hints" aria-label="Hint">
      <header>
        <h2 aria-live="polite">
          {hint.thinking ? "Thinking…" : `Your chance of ${goal(seats.length)}`}
        </h2>
        <button
          type="button"
          class="button bare"
          aria-label="Close the hint"
          onClick={hint.dismiss}
        >
          <Icon name="close" size={16} />
        </button>
      </header>
      {hint.moves.map(({ name, label, chance }) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === hint.shown}
          onClick={() => hint.show(name)}
        >
          <span>
            <Prose text={label} />
          </span>
          <b>{Math.round(100 * chance)}%</b>
        </button>
      ))}
    </section>
  );
}
