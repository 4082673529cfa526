import { lines, useTable, useTarget } from "../../kit";
import { at, coordinates } from "./geometry";
import { explained, type Props } from "./props";
import { Badge, TURN_ARROW } from "./symbols";
import { Tile } from "./tiles";
import type { Hand } from "./useHand";
import { t } from "./words";

const CELL = { x: -18, y: -18, width: 36, height: 36, rx: 5 };

/** Where the tile in hand may go: a ghost of it where it fits, an arrow where it needs turning. */
export function Openings({ view, catalog, hand, decision }: Props & { hand: Hand }) {
  const target = useTarget();
  const hinted = useTable().plan[0]?.move.name;
  const cells = new Set([...hand.fitting, ...hand.others].map((move) => move.cell as number));
  // Gates lie far apart, so a finger can have more room than their one cell.
  const reach = decision?.kind === "start" ? 50 : 20;
  const area = <rect x={-reach} y={-reach} width={2 * reach} height={2 * reach} fill="#0000" />;
  return (
    <g>
      {[...cells]
        .sort((a, b) => a - b)
        .map((cell) => {
          const plays = hand.fitting.find((move) => move.cell === cell);
          const toward = hand.others.filter((move) => move.cell === cell);
          const suggested = toward.filter((move) => move.name === hinted);
          const props = plays
            ? target({ plays, tip: explained(plays), confirm: true })
            : target({
                label: t("map-turn", { cell: coordinates(cell) }),
                tip: lines(catalog.texts.turned, t("map-turn.help")),
                pick: () => hand.turn(suggested.length ? suggested : toward),
                toward,
                quiet: true,
              });
          return (
            <g key={cell} class="rm-opening" transform={at(cell)} {...props}>
              {area}
              {plays ? (
                <>
                  <rect class="rm-lit" {...CELL} />
                  <g class="rm-ghost">
                    <Tile seat={view.active} arms={plays.arms as number} />
                  </g>
                  <rect class="rm-halo" {...CELL} />
                  {plays.links && <Badge name="points" size={15} x={5} y={-20} />}
                </>
              ) : (
                <>
                  <rect class="rm-askew" {...CELL} />
                  <path class="rm-turn" d={TURN_ARROW} />
                </>
              )}
            </g>
          );
        })}
    </g>
  );
}
