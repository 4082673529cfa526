import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Good } from "./art";
import { type Area, geography, HEIGHT, WIDTH, wobble } from "./geography";
import type { MapPlan } from "./types.gen";

export const YIELDS: Record<string, string> = {
  mountain: "ore",
  forest: "mana",
  plains: "food",
  ruins: "any",
  capital: "points",
};

const SCENERY: Record<string, JSX.Element> = {
  plains: (
    <path d="M-7 6l-2-8M-3 6V-5M1 6l2-9M5 6l4-6" stroke="#a9852a" stroke-width="1.8" fill="none" />
  ),
  forest: (
    <>
      <path d="M-1.5 6h3v6h-3Z" fill="#5b3a1e" />
      <path d="M0-15l7 11H4l6 11h-20l6-11h-3Z" fill="#21683c" />
      <path d="M0-15V7h-10l6-11h-3Z" fill="#37894d" />
    </>
  ),
  mountain: (
    <>
      <path d="M-15 10L0-14l15 24Z" fill="#747b8c" />
      <path d="M-15 10L0-14l-2 12l3 12Z" fill="#9aa1b1" />
      <path d="M0-14l6 9.5l-4-1.5l-3 4l-2-4l-3 1.5Z" fill="#fff" />
    </>
  ),
  ruins: (
    <g fill="#efe6da" stroke="#6f5a66" stroke-width="1.2">
      <path d="M-9 8V-8h5V8ZM3 8V-1l5-3V8Z" />
      <path d="M-11-8v-3h11l-2 3ZM-12 8h23v3h-23Z" />
    </g>
  ),
  capital: (
    <g stroke="#6b3a26" stroke-width="1">
      <path d="M-11 10V0H1V-6h9v16Z" fill="#fff3dc" />
      <path d="M-13 0l4-6H0l2 6ZM-1-6l6.5-9L12-6Z" fill="#c2452f" />
      <path d="M-6 10V5h3v5ZM4.5-2h2v4h-2Z" fill="#6b3a26" />
    </g>
  ),
  water: <path d="M-10 0q3-4 6 0t7 0t7 0" stroke="#d3efff" stroke-width="1.8" fill="none" />,
  crags: (
    <>
      <path d="M-15 12l4-16l4 5l6-16l6 14l4-7l6 20Z" fill="#2c2529" />
      <path d="M-1-15l-6 16l-2 11h7Z" fill="#756468" />
    </>
  ),
};

export const terrainOf = (plan: MapPlan, letter: string) =>
  plan.regions.find((region) => region.letter === letter)?.terrain ??
  (letter === "W" ? "water" : "crags");

/** The land of a map, without pieces. It goes inside an `svg` of the map's size. */
export function Landscape({ plan }: { plan: MapPlan }) {
  const { areas, rivers } = geography(plan);
  return useMemo(
    () => (
      <svg class="tek-land" width={WIDTH} height={HEIGHT} aria-hidden="true">
        {areas.map(({ letter, outline }) => (
          <path key={letter} d={outline} class={`tek-ground ${terrainOf(plan, letter)}`} />
        ))}
        <path d={rivers} class="tek-bank" />
        <path d={rivers} class="tek-river" />
        <path d={rivers} class="tek-current" />
        {areas.map((area) => (
          <Scenery key={area.letter} area={area} terrain={terrainOf(plan, area.letter)} />
        ))}
      </svg>
    ),
    [plan],
  );
}

function Scenery({ area, terrain }: { area: Area; terrain: string }) {
  const yields = YIELDS[terrain];
  const [post = [area.anchor[0], area.anchor[1] - 18], ...rest] = area.spots;
  return (
    <>
      {(yields ? rest : area.spots).map(([x, y]) => (
        <g
          key={`${x},${y}`}
          transform={`translate(${x} ${y}) scale(${0.95 + 0.12 * wobble(x, y)})`}
        >
          {SCENERY[terrain]}
        </g>
      ))}
      {yields && (
        <g transform={`translate(${post})`}>
          <g class="tek-post">
            <rect x="-17" y="-10" width="34" height="20" rx="10" />
            <text x="-8" y="4.5">
              {area.letter}
            </text>
            <Good name={yields} size={16} x={-2} y={-8} />
          </g>
        </g>
      )}
    </>
  );
}
