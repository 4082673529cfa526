import type { Difference, GameDetails } from "../../kit/wire.gen";
import { inWords, isTable, pathInWords, type Value } from "./values";
import "./differences.css";

/** How a table's game differs from the shipped one, if it does. */
export function Differences({ game }: { game: Pick<GameDetails, "house_rules"> }) {
  if (!game.house_rules.length) return null;
  return (
    <div class="differences">
      <b>House rules</b>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <ul tabIndex={0}>
        {game.house_rules.map((difference) => (
          <Line key={difference.path} {...difference} />
        ))}
      </ul>
    </div>
  );
}

function Line({ path, shipped, value }: Difference) {
  return (
    <li>
      <span>{pathInWords(path)}:</span>{" "}
      {shipped !== null && !isTable(shipped) && (
        <>
          <s>{inWords(shipped as Value)}</s> →{" "}
        </>
      )}
      <b>
        {shipped === null && isTable(value) && "new, with "}
        <bdi>{value === null ? "removed" : inWords(value as Value)}</bdi>
      </b>
    </li>
  );
}
