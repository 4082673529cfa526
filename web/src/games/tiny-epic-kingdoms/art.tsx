// Icons and pieces. Each is an `svg`, so it can stand in HTML or inside a map.

import { type ComponentChildren, type JSX, toChildArray } from "preact";
import { useMemo } from "preact/hooks";
import { Emblem, pickFor, say, seatColor, type Tags, type Text, useLook } from "../../kit";
import type { Stock } from "./types.gen";
import { resourceName, t } from "./words";

export const RESOURCES = ["ore", "mana", "food"] as const;

interface Piece {
  size?: number;
  x?: number;
  y?: number;
}

const GOODS: Record<string, JSX.Element> = {
  ore: (
    <>
      <path d="M2 15l4-9l9-3l7 8l-2 9l-11 2Z" fill="#8d97a8" stroke="#363c49" />
      <path d="M6 6l9-3l2 7l-7 3Z" fill="#d5dbe6" />
      <path d="M10 13l7-3l5 1l-2 9l-11 2Z" fill="#66707f" />
    </>
  ),
  mana: (
    <>
      <path d="M12 1l8 9l-8 13l-8-13Z" fill="#19b8a6" stroke="#09524c" />
      <path d="M12 1l3 9l-3 13l-3-13Z" fill="#8ff5e3" />
    </>
  ),
  food: (
    <>
      <path d="M12 1c5 3 6 11 2 19h-4C6 12 7 4 12 1Z" fill="#ffcf33" stroke="#7a5200" />
      <path d="M9 6h6M8 10h8M9 14h6M12 2v16" stroke="#c98d00" stroke-width="1" />
      <path
        d="M12 23C5 22 4 15 3 10c4 2 7 5 9 9c2-4 5-7 9-9c-1 5-2 12-9 13Z"
        fill="#5aa839"
        stroke="#27560f"
      />
    </>
  ),
  any: (
    <>
      <circle cx="12" cy="12" r="10" fill="#fff6df" stroke="#6b5530" />
      <path
        d="M9 9.5c0-4 6-4 6 0c0 2-3 2-3 4.5M12 17.5v.1"
        fill="none"
        stroke="#6b5530"
        stroke-width="2.4"
      />
    </>
  ),
  points: (
    <path
      d="M12 2l3 6.5l7 .8l-5.2 4.8l1.5 7l-6.3-3.6l-6.3 3.6l1.5-7L2 9.3l7-.8Z"
      fill="#ffc933"
      stroke="#7a5200"
    />
  ),
};

export function Good({ name, size = 20, x, y }: Piece & { name: string }) {
  return (
    <Emblem class="tek-icon" size={size} x={x} y={y}>
      <g stroke-width="1.5">{GOODS[name]}</g>
    </Emblem>
  );
}

/** An amount of a resource, as its figure and an icon. */
const pictured = (resource: string) => (words: ComponentChildren) => {
  const amount = toChildArray(words).join("");
  return (
    <span class="tek-word" role="img" aria-label={amount} data-tip={amount}>
      {amount.replace(/\D/g, "")}
      <Good name={resource} size={16} />
    </span>
  );
};

export const icons: Tags = Object.fromEntries(RESOURCES.map((name) => [name, pictured(name)]));

/** Words for a screen reader, where others see a picture. */
export const Spoken = ({ text }: { text: Text }) => (
  <span class="visually-hidden"> {say(text)} </span>
);

/** Some resources, each with its amount, and `free` more of the player's choice. */
export function Goods({ stock, free = 0, size }: { stock: Stock; free?: number; size?: number }) {
  const held = RESOURCES.filter((resource) => stock[resource] > 0);
  return (
    <span class="tek-goods">
      {held.map((resource) => (
        <span key={resource}>
          {stock[resource]}
          <Good name={resource} size={size} />
          <Spoken text={resourceName(resource)} />
        </span>
      ))}
      {free > 0 && (
        <span>
          {free}
          <Good name="any" size={size} />
          <Spoken text={t("goods-any")} />
        </span>
      )}
      {held.length + free === 0 && t("nothing")}
    </span>
  );
}

const GLYPHS: Record<string, string> = {
  patrol: "M7 3h7v9l6 3q2 1 1 5H5q0-5 2-8ZM7 7h7M5 17h7",
  quest: "M3 16h18l-4 5H7ZM12 16V2M12 3q8 4 7 10h-7M9 6q-4 3-4 7h4",
  build: "M6 3v5l2 2l-1 11h10l-1-11l2-2V3h-3v3h-2V3h-2v3H9V3ZM12 21v-4",
  research:
    "M12 7Q8 4 2 5v14q6-1 10 2q4-3 10-2V5q-6-1-10 2v14M5 9l4 1M15 10l4-1M5 13l4 1M15 14l4-1",
  expand:
    "M9 4a3 3 0 0 1 2 5l5 3l-1 2l-3-1l3 8h-4l-2-4l-2 4H3l3-8l-3 1l-1-2l5-3a3 3 0 0 1 2-5ZM19 3v6M16 6h6",
  trade: "M4 8h16l-4-4M20 16H4l4 4M20 8l-4 4M4 16l4-4",
  war: "M4 3l14 14M20 3L6 17M14 19l6-6M4 13l6 6M18 17l3 4M6 17l-3 4",
  centaurs: "M7 21C1 10 6 3 12 3s11 7 5 18l-3-1c4-8 2-13-2-13s-6 5-2 13Z",
  "dark-elves": "M15 3a9 9 0 1 0 6 13A8 8 0 0 1 15 3ZM19 7v.1",
  dwarves: "M5 4h14v7H5ZM12 11v11M9 4v7M15 4v7",
  elves: "M4 21C3 8 11 3 21 3c0 11-5 16-14 15M4 21L15 9",
  goblins: "M7 9L1 6l5 8c1 8 11 8 12 0l5-8l-6 3C15 4 9 4 7 9ZM10 12v.1M14 12v.1M10 16h4",
  halflings: "M3 13a9 9 0 0 1 18 0ZM9 13v8h6v-8M9 9v.1M14 8v.1",
  humans: "M4 19L3 7l5 4l4-7l4 7l5-4l-1 12Z",
  lizardfolk: "M2 12q10-13 20 0q-10 13-20 0ZM12 7q3 5 0 10q-3-5 0-10Z",
  merfolk: "M12 2v20M5 4v5q0 5 7 5t7-5V4M3 6l2-2l2 2M17 6l2-2l2 2",
  orcs: "M5 22L16 3M13 5l-5-1q-3 4 0 8l4-2M16 7l5 2q0 6-5 7l-2-5",
  satyrs: "M4 4v17h4V4M8 18h4V4M12 15h4V4M16 11h4V4H4",
  undead: "M8 21v-4C0 12 5 3 12 3s12 9 4 14v4ZM9 11v1M15 11v1M12 18v3",
  valkyries: "M3 21C3 9 11 4 22 3q-1 5-7 6h4q-2 5-8 5h4q-3 5-10 3",
};

/** For a faction that a variant adds. */
const BANNERS = [
  "M5 22V3h15l-4 5l4 5H5",
  "M12 2l8 3c0 8-2 13-8 17C6 18 4 13 4 5ZM12 2v20M5 10h14",
  "M12 2l3 7l7 3l-7 3l-3 7l-3-7l-7-3l7-3Z",
  "M5 3h14v18l-7-5l-7 5ZM9 8l3 3l3-3",
  "M12 22C3 20 4 11 9 7q0 4 2 4q3-3 1-9c9 5 11 18 0 20Z",
];

/** The line drawing for an action or a faction. */
export function Glyph({
  name,
  group = "factions",
  size = 24,
  x,
  y,
}: Piece & { name: string; group?: string }) {
  const usual = Object.hasOwn(GLYPHS, name) ? GLYPHS[name] : pickFor(name, BANNERS);
  return (
    <Emblem class="tek-icon tek-glyph" size={size} x={x} y={y}>
      <path d={useLook()(name, group).icon || usual} />
    </Emblem>
  );
}

export function Shield({ size = 30, anchor }: Piece & { anchor?: string }) {
  return (
    <svg
      class="tek-icon"
      data-anchor={anchor}
      viewBox="0 0 24 26"
      width={size}
      height={size}
      aria-hidden="true"
    >
      <path
        d="M12 1l10 3c0 10-2 17-10 21C4 21 2 14 2 4Z"
        fill="#a5372b"
        stroke="#f3d27a"
        stroke-width="2"
      />
      <path d="M12 3v20M4 10h16" stroke="#f3d27a" stroke-width="2" />
    </svg>
  );
}

/** A tower with a storey for each level, and outlines for those still to build. */
export function Tower({ level, points, seat }: { level: number; points: number[]; seat: number }) {
  const top = points.length - 1;
  return useMemo(
    () => (
      <svg
        class="tek-tower"
        style={{ color: seatColor(seat) }}
        viewBox={`0 19 40 ${26 * top + 8}`}
        aria-hidden="true"
      >
        {points.slice(1).map((worth, i) => (
          <g
            key={i}
            class={i < level ? "built" : ""}
            transform={`translate(0 ${26 * (top - i) - 1})`}
          >
            <path
              data-anchor={`storey:${seat}:${i + 1}`}
              d={
                i === top - 1
                  ? "M4 26V-4h7v4h6v-4h6v4h6v-4h7V26Z"
                  : `M${2 + i / 2} 26V0H${38 - i / 2}V26Z`
              }
            />
            <text x="20" y="18">
              {worth}
            </text>
          </g>
        ))}
      </svg>
    ),
    [level, points, seat],
  );
}

interface WarDieProps {
  seat: number;
  /** 0 is the white flag, and null keeps the face hidden. */
  bid: number | null;
  size?: number;
  anchor?: string;
}

/** The twelve-sided war die. */
export function WarDie({ seat, bid, size = 44, anchor }: WarDieProps) {
  return (
    <svg class="tek-icon" viewBox="0 0 100 100" width={size} height={size} aria-hidden="true">
      <g data-anchor={anchor}>
        <path
          d="M50 2l28 9l18 24v30L78 89l-28 9l-28-9L4 65V35l18-24Z"
          fill={seatColor(seat)}
          stroke="#0007"
          stroke-width="3"
        />
        <path d="M96 35v30L78 89l-28 9l-28-9l7-10h42l13-40Z" fill="#0004" />
        <path
          d="M50 14l34 25l-13 40H29L16 39ZM50 14V3M84 39l11-4M71 79l7 9M29 79l-7 9M16 39L5 35"
          fill="#fff2"
          stroke="#fff7"
          stroke-width="2"
        />
        {bid === 0 ? (
          <path
            d="M37 72V31q8-5 15 0t16 0v21q-8 5-16 0t-15 0"
            fill="#fff"
            stroke="#fff"
            stroke-width="4"
          />
        ) : (
          <text x="50" y="66" font-size="42" font-weight="900" text-anchor="middle" fill="#fff">
            {bid ?? "?"}
          </text>
        )}
      </g>
    </svg>
  );
}
