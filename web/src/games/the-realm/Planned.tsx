import { useTable } from "../../kit";
import { at } from "./geometry";
import type { Option, Props } from "./props";
import { Tile } from "./tiles";

/** The tile that a hint or a review would lay, turned as it would lie. */
export function Planned({ view }: Props) {
  const builds = useTable().plan.map(({ move }) => move as Option);
  return (
    <g class="rm-planned">
      {builds.map(
        ({ cell, arms }) =>
          cell !== undefined && (
            <g key={cell} transform={at(cell)} data-anchor="planned">
              <rect x="-20" y="-20" width="40" height="40" rx="5" fill="#fff" />
              <Tile seat={view.active} arms={arms as number} />
            </g>
          ),
      )}
    </g>
  );
}
