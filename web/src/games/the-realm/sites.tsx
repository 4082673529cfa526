import type { JSX } from "preact";
import { pickFor, useLook } from "../../kit";

interface Cottage {
  x: number;
  y: number;
  roof: string;
  scale?: number;
}

const cottage = ({ x, y, roof, scale = 1 }: Cottage) => (
  <g transform={`translate(${x} ${y}) scale(${scale})`}>
    <path d="M-7 0v-9H7v9Z" fill="#fff3d6" />
    <path d="M-9.5-8L-5-17H5l4.5 9Z" fill={roof} />
    <path d="M-1.8 0v-5h3.6v5Z" fill="#5b3a1e" stroke="none" />
  </g>
);

const pine = (x: number, y: number, scale: number) => (
  <g transform={`translate(${x} ${y}) scale(${scale})`}>
    <path d="M-1.5-4h3v5h-3Z" fill="#6b4423" />
    <path d="M0-26l6.5 10h-3l6 12h-19l6-12h-3Z" fill="#1f6b3c" />
    <path d="M0-24v19h-8l6-12h-2.7Z" fill="#3f9b58" stroke="none" />
  </g>
);

const ground = (fill: string) => <ellipse cy="7" rx="21" ry="13" fill={fill} stroke="#0003" />;

const THATCH = "#e9b23c";
const TILE = "#9256b8";

const DRAWINGS: Record<string, JSX.Element> = {
  "small-village": (
    <>
      {ground("#e3cf98")}
      {cottage({ x: 8, y: 5, roof: THATCH, scale: 1.1 })}
      {cottage({ x: -7, y: 14, roof: THATCH, scale: 1.2 })}
    </>
  ),
  "large-village": (
    <>
      {ground("#e3cf98")}
      <path d="M-5 6v-19H5V6Z" fill="#e8dcc2" />
      <path d="M-7.5-12L0-26l7.5 14Z" fill={TILE} />
      <path d="M-1.5-4v-5h3v5Z" fill="#5b3a1e" stroke="none" />
      {cottage({ x: -13, y: 9, roof: TILE })}
      {cottage({ x: 13, y: 9, roof: TILE })}
      {cottage({ x: 0, y: 18, roof: TILE, scale: 1.1 })}
    </>
  ),
  "water-spring": (
    <>
      <ellipse cy="8" rx="20" ry="12" fill="#b9b4a8" />
      <ellipse cy="7.5" rx="16" ry="8.5" fill="#35aee8" stroke="#17628f" />
      <path d="M-10 8q10 7 20 0" fill="none" stroke="#d7f4ff" stroke-width="1.5" />
      <path
        d="M0-22C4-15 9-10 9-4A9 9 0 0 1-9-4C-9-10-4-15 0-22Z"
        fill="#7fdcff"
        stroke="#17628f"
      />
      <path d="M-5-5q0 5 4 6" fill="none" stroke="#fff" stroke-width="2" />
    </>
  ),
  "timber-forest": (
    <>
      {ground("#5c8f45")}
      {pine(0, 4, 1.05)}
      {pine(-11, 13, 1)}
      {pine(12, 11, 0.9)}
      <path d="M-2 12h15a3 3 0 0 1 0 6H-2Z" fill="#9a6434" />
      <circle cx="-2" cy="15" r="3" fill="#f0cf96" />
    </>
  ),
  "stone-quarry": (
    <>
      {ground("#cfc8b6")}
      <path d="M-18 9l2-16l8-10l12 1l4 8h7l4 17Z" fill="#9ea3ab" />
      <path d="M-14-6l6.5-9.5L2-15l-2 9l-5 2l-2 9h-9Z" fill="#ccd0d6" stroke="none" />
      <path d="M-13 17V8h12v9ZM-1 17V8h13v9ZM-7 8V0H6v8Z" fill="#f3f1ea" />
    </>
  ),
  "iron-ore-mine": (
    <>
      {ground("#a98868")}
      <path d="M-20 12l7-18l5 1l7-17l9 14l5 1l7 19Z" fill="#6d4a41" />
      <path d="M-1-20l-6 16l-5-1l-5 14h7l7-13Z" fill="#96685a" stroke="none" />
      <path d="M-8 14V-1H8v15Z" fill="#d9a35c" />
      <path d="M-5 14V2H5v12Z" fill="#1c1418" stroke="none" />
      <path d="M5 11q1-5 4-4q3-4 5 0q4-1 4 4Z" fill="#ff8a3c" />
      <path d="M3 11h17l-2.5 7h-12Z" fill="#59606e" />
    </>
  ),
};

const PAINTS = ["#d1495b", "#2a9d8f", "#3d7fd1", "#e07a1f", "#c65fa8", "#7a9a01"];

/** Pictures for the sites that a variant adds. */
const hamlet = (roof: string) => (
  <>
    {ground("#e3cf98")}
    {cottage({ x: 0, y: 1, roof, scale: 1.2 })}
    {cottage({ x: -11, y: 14, roof })}
    {cottage({ x: 11, y: 14, roof })}
  </>
);

const stockpile = (paint: string) => (
  <>
    {ground("#c9b48a")}
    <path d="M-17 10Q-12-16-2-17Q9-15 14 10Z" fill={paint} />
    <path d="M-12 4Q-9-12-2-14Q-6-6-6 4Z" fill="#fff5" stroke="none" />
    <path d="M3 17V3h14v14Z" fill="#d9a35c" />
    <path d="M3 3l14 14M17 3L3 17" fill="none" />
  </>
);

const signpost = (icon: string, paint: string) => (
  <>
    {ground("#e3cf98")}
    <circle r="17" fill={paint} />
    <path
      d={icon}
      transform="translate(-12 -12)"
      fill="none"
      stroke="#fff"
      stroke-width="2"
      stroke-linecap="round"
    />
  </>
);

interface Props {
  kind: string;
  village?: boolean;
  scale?: number;
}

/** A village or a resource, drawn around the origin. */
export function SiteArt({ kind, village, scale = 1 }: Props) {
  const stock = village ? hamlet : stockpile;
  const usual = Object.hasOwn(DRAWINGS, kind) ? DRAWINGS[kind] : stock(pickFor(kind, PAINTS));
  const { icon } = useLook()(kind, "sites");
  return (
    <g class="rm-art" transform={`scale(${scale})`}>
      {icon ? signpost(icon, pickFor(kind, PAINTS)) : usual}
    </g>
  );
}
