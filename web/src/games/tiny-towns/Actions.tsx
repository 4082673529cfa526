import { MoveButton, useChoice } from "../../kit";
import { cardOf } from "./Cards";
import type { Choices } from "./choice";
import { Building, Cube, Footprint, signed } from "./pieces";
import { squareName } from "./Town";
import type { Catalog } from "./types.gen";

interface Props {
  catalog: Catalog;
  choices: Choices;
  /** Marks a pattern's squares in the town. */
  point: (squares: number[]) => void;
}

/** The finished patterns, and the moves that have no place on the grid. */
export function Actions({ catalog, choices, point }: Props) {
  const [warned, warn] = useChoice(false);
  const [done] = choices.of("done");
  const builds = choices.of("build");
  const others = choices.of("swap", "cavern");
  if (!done && others.length === 0) return null;
  return (
    <section class="tt-actions" data-spot="actions" aria-label="Your options">
      <div class="tt-options">
        {builds.map((move) => {
          const card = cardOf(catalog, move.card ?? "");
          return (
            <div
              key={move.name}
              onPointerEnter={() => point(move.squares)}
              onPointerLeave={() => point([])}
            >
              <MoveButton plays={move} primary={choices.candidates.includes(move)}>
                <Building card={card} />
                <span>Build {card.name}</span>
                <b>{signed(move.points)}</b>
                <Footprint squares={move.squares} />
                <small class="visually-hidden">
                  from {move.squares.map(squareName).join(", ")}
                </small>
              </MoveButton>
            </div>
          );
        })}
        {others.map((move) => (
          <MoveButton key={move.name} plays={move}>
            {move.resource && <Cube resource={move.resource} />}
            {move.kind === "swap"
              ? `Swap for ${move.resource} at ${squareName(move.squares[0] ?? 0)}`
              : move.label}
          </MoveButton>
        ))}
      </div>
      {done?.warning && !warned && (
        <MoveButton pick={() => warn(true)} toward={[done]}>
          {done.label}…
        </MoveButton>
      )}
      {done?.warning && warned && (
        <div class="tt-warning" role="alert">
          <p>{done.warning}</p>
          <MoveButton plays={done}>Finish anyway</MoveButton>
        </div>
      )}
      {done && !done.warning && <MoveButton plays={done} primary={builds.length === 0} />}
    </section>
  );
}
