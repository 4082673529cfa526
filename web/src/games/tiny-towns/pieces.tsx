import type { ComponentChild } from "preact";
import { pickFor, type Tags, useLook } from "../../kit";
import { DRAWINGS, STOCK } from "./drawings";
import type { Card } from "./types.gen";

const LAYERS = ["wall", "roof", "dark", "gold", "water", "line"] as const;

/** Each resource has a sign as well as a colour. */
const SIGNS: Record<string, string> = {
  wood: "M12 4.5L17 12H14.5L18 16.5H6L9.5 12H7ZM12 16.5v3",
  wheat:
    "M12 20V5M12 10L8 6.5M12 10l4-3.5M12 14L7.5 10.5M12 14l4.5-3.5M12 18l-4.5-3.5M12 18l4.5-3.5",
  brick: "M5 7h14v10H5ZM5 12h14M12 7v5M9 12v5M15 12v5",
  glass: "M12 4.5L18.5 12L12 19.5L5.5 12ZM10.5 12.5l2.5-3",
  stone: "M5.5 16.5L7 10l5-3.5l5.5 3l1 7Z",
};

export const number = (n: number) => (n < 0 ? `−${-n}` : `${n}`);

function Face({ resource }: { resource: string }) {
  return (
    <>
      <rect class="tt-face" x="1" y="1" width="22" height="22" rx="4" />
      <path class="tt-sign" d={SIGNS[resource]} />
    </>
  );
}

export function Cube({ resource, anchor }: { resource: string; anchor?: string }) {
  return (
    <svg
      class="tt-cube"
      data-anchor={anchor}
      data-resource={resource}
      viewBox="0 0 24 28"
      aria-hidden="true"
    >
      <rect class="tt-edge" x="1" y="5" width="22" height="22" rx="4" />
      <Face resource={resource} />
    </svg>
  );
}

const before =
  (piece: () => ComponentChild): Tags[string] =>
  (words) => (
    <span class="tt-word">
      {piece()}
      {words}
    </span>
  );

export const icons: Tags = {
  ...Object.fromEntries(Object.keys(SIGNS).map((id) => [id, before(() => <Cube resource={id} />)])),
  coin: before(() => <Coin />),
};

export const groupOf = (card: Card) => (card.colour === "monument" ? "monuments" : "buildings");

/** A house whose front is bare, for a designer's icon. */
const SIGNBOARD: (typeof DRAWINGS)[string] = { wall: "M8 17h32v26H8Z", roof: "M3 18L24 3l21 15Z" };

export function Building({ card, anchor }: { card: Card; anchor?: string }) {
  const stock = STOCK[card.colour === "monument" ? 1 : 0];
  const usual = Object.hasOwn(DRAWINGS, card.id) ? DRAWINGS[card.id] : pickFor(card.id, stock);
  const { icon } = useLook()(card.id, groupOf(card));
  const drawing = icon ? SIGNBOARD : usual;
  return (
    <svg
      class="tt-building"
      data-anchor={anchor}
      data-colour={card.colour}
      viewBox="0 0 48 48"
      aria-hidden="true"
    >
      <ellipse class="tt-shadow" cx="24" cy="43" rx="22" ry="3.5" />
      {LAYERS.map(
        (layer) => drawing[layer] && <path key={layer} class={`tt-${layer}`} d={drawing[layer]} />,
      )}
      {icon && <path class="tt-icon" d={icon} transform="translate(13.5 19.5) scale(.875)" />}
    </svg>
  );
}

export function Pattern({ card }: { card: Card }) {
  const columns = card.pattern[0]?.length ?? 0;
  return (
    <svg
      class="tt-pattern"
      viewBox={`0 0 ${24 * columns} ${24 * card.pattern.length}`}
      style={{ "--columns": columns }}
      aria-hidden="true"
    >
      {card.pattern.flatMap((row, y) =>
        row.map(
          (resource, x) =>
            resource && (
              <g
                key={`${x},${y}`}
                data-resource={resource}
                transform={`translate(${24 * x} ${24 * y})`}
              >
                <Face resource={resource} />
              </g>
            ),
        ),
      )}
    </svg>
  );
}

export function Hammer() {
  return (
    <svg class="tt-hammer" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M3 19L13 9l2 2L5 21Z" fill="#b9793f" />
      <path d="M9 6l4-4l9 9l-4 4Z" fill="#aab2bd" />
    </svg>
  );
}

export function Coin({ laid, anchor }: { laid?: boolean; anchor?: string }) {
  return (
    <svg
      class="tt-coin"
      data-laid={laid ? "" : undefined}
      data-anchor={anchor}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <circle cx="12" cy="12" r="11" fill="#f2b824" />
      <circle cx="12" cy="12" r="7.8" fill="#ffe07a" stroke="#b57d0a" />
      <path d="M8.5 15.5V11.5L12 8l3.5 3.5v4Z" fill="#b57d0a" stroke="none" />
    </svg>
  );
}

export function Coffer() {
  return (
    <svg class="tt-coffer" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M2 21V10q0-6 6-6h8q6 0 6 6v11Z" fill="#c9884a" />
      <path d="M5.5 4.7h3V21h-3ZM15.5 4.7h3V21h-3Z" fill="#f2b824" stroke-width="0.8" />
      <path d="M2 12h20" />
      <path d="M10.3 10h3.4v5h-3.4Z" fill="#ffe07a" stroke-width="0.8" />
    </svg>
  );
}

export function Seed({ anchor }: { anchor?: string }) {
  return (
    <svg class="tt-seed" data-anchor={anchor} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 11Q11 3 4 3q0 7 8 6q1-7 9-7q0 7-9 7" fill="#58b947" />
      <path d="M12 10q7 4 6 8.5q-1 4-6 4t-6-4Q5 14 12 10Z" fill="#c98b4b" />
      <path d="M9.5 16q-1 2 .5 3.5" fill="none" stroke="#f7e3c6" />
    </svg>
  );
}

export function Tree({ anchor }: { anchor?: string }) {
  return (
    <svg class="tt-tree" data-anchor={anchor} viewBox="0 0 48 48" aria-hidden="true">
      <ellipse class="tt-shadow" cx="24" cy="43" rx="15" ry="3" stroke="none" />
      <path d="M18 43q4-4 3-16h6q-1 12 3 16Z" fill="#9a6435" />
      <path d="M14 32a8 8 0 0 1-3-15a13 13 0 0 1 26 0a8 8 0 0 1-3 15Z" fill="#2f9e4f" />
      <path d="M16 15q2-6 8-6M28 25q4 1 6-3" fill="none" stroke="#a5e887" stroke-width="2" />
    </svg>
  );
}

/** Where a pattern lies in the town. */
export function Footprint({ squares }: { squares: number[] }) {
  return (
    <svg class="tt-footprint" viewBox="0 0 24 24" aria-hidden="true">
      {Array.from({ length: 16 }, (_, n) => (
        <rect
          key={n}
          x={(n % 4) * 6}
          y={(n >> 2) * 6}
          width="5"
          height="5"
          rx="1"
          opacity={squares.includes(n) ? 1 : 0.2}
        />
      ))}
    </svg>
  );
}
