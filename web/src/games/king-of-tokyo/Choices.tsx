import { lines, MoveButton, say, useTable, withNames } from "../../kit";
import { Price } from "./Market";
import { FaceDie } from "./symbols";
import type { Option } from "./types";
import type { Catalog } from "./types.gen";

interface ChoicesProps {
  moves: Option[];
  brief: boolean;
  /** A card could be bought or chosen instead. */
  affordable: boolean;
}

/** A button for each move, with its cost and, unless `brief`, its outcome spelled out. */
export function Choices({ moves, brief, affordable }: ChoicesProps) {
  const { seats } = useTable();
  return moves.map((move) => (
    <MoveButton
      key={move.name}
      plays={move}
      harmless={move.verb === "done" && !affordable}
      class={brief ? "" : "kot-choice"}
      tip={brief && move.using ? move.detail : undefined}
    >
      <span>
        {withNames(move.label, seats)} {move.cost > 0 && <Price energy={move.cost} />}
      </span>
      {!brief && <small>{withNames(move.detail, seats)}</small>}
    </MoveButton>
  ));
}

/** The faces that the chosen die can be turned to, card by card. */
export function DieChanges({ moves, catalog }: { moves: Option[]; catalog: Catalog }) {
  return [...new Set(moves.map((move) => move.using ?? ""))].map((card) => {
    const offered = moves.filter((move) => move.using === card);
    return (
      <div key={card} class="kot-changes">
        <b>
          {say(catalog.cards[card].name)}{" "}
          {offered[0].cost > 0 && <Price energy={offered[0].cost} />}
        </b>
        {offered.map((move) => (
          <MoveButton
            key={move.name}
            plays={move}
            class="bare"
            confirm
            label={move.label}
            tip={lines(move.label, move.detail)}
          >
            {move.to && <FaceDie face={move.to} />}
          </MoveButton>
        ))}
      </div>
    );
  });
}

/** The faces that can be named. */
export function FaceChoices({ moves }: { moves: Option[] }) {
  if (moves.length === 0) return null;
  return (
    <div class="kot-faces">
      {moves.map((move) => (
        <MoveButton
          key={move.name}
          plays={move}
          class="bare"
          confirm
          label={move.label}
          tip={move.label}
        >
          {move.face && <FaceDie face={move.face} size={40} />}
        </MoveButton>
      ))}
    </div>
  );
}
