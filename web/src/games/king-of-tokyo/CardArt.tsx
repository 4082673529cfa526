import { useLook } from "../../kit";
import { MODULE_DRAWINGS } from "./moduleDrawings";
import { CLOUD, DIE, FLAME, ring, SHIELD } from "./shapes";
import { SYMBOLS } from "./symbols";
import type { CardInfo } from "./types.gen";

/** A line drawing for each kind of card, in a 24 x 24 box. */
const DRAWINGS: Record<string, string> = {
  "acid-attack": "M9 2h6v7l6 11q0 2-2 2H5q-2 0-2-2L9 9ZM6 15h12M11 18v.1M14 19v.1",
  "alien-origin": "M7 10a5 6 0 0 1 10 0M2 13q10-7 20 0q-10 6-20 0ZM8 18l-2 4M16 18l2 4M12 19v3",
  "alpha-monster": "M4 20L2 6l6 5l4-8l4 8l6-5l-2 14ZM8 16h8",
  "armor-plating": `${SHIELD}M12 2v20M4 11h16`,
  "background-dweller": "M4 22V10a8 8 0 0 1 16 0v12l-4-3l-4 3l-4-3ZM9 9v2M15 9v2",
  "battery-monster": "M6 5h12v17H6ZM10 2h4M13 9l-3 5h4l-3 5",
  burrowing: "M2 21q10-9 20 0ZM8 3h8l-4 13ZM9 7l6 1M10 11l4 1",
  camouflage: "M2 12q10-13 20 0q-10 13-20 0ZM4 21L20 3",
  "complete-destruction": "M12 1l2 7l7-4l-4 7l6 3l-7 1l2 8l-6-5l-6 5l2-8l-7-2l6-3l-3-6l6 3Z",
  detritivore: "M5 7h14l-1 15H6ZM3 7h18M9 3h6M10 11v7M14 11v7",
  "eater-of-the-dead": "M7 17C-3 7 8 2 12 2s15 5 5 15v5H7ZM8 10v2M16 10v2M12 18v4",
  "energy-drink": "M6 8h12l-2 14H8ZM12 14l2-12l5 1M7 13h10",
  "energy-hoarder": "M3 13h9v9H3ZM12 13h9v9h-9ZM7 4h9v9H7Z",
  "even-bigger": "M12 2l9 10h-5v5H8v-5H3ZM8 21h8",
  "extra-head": `${ring(6, 8, 4)}${ring(18, 8, 4)}M6 12q0 5 6 7q6-2 6-7M12 19v3M6 8v.1M18 8v.1`,
  "fire-breathing": FLAME,
  "freeze-time": "M12 2v20M3 7l18 10M21 7L3 17M9 3l3 3l3-3M9 21l3-3l3 3",
  "friend-of-children": `${ring(12, 8, 6)}M12 14l-2 3h4ZM12 17q-3 3 0 6`,
  "giant-brain":
    "M12 5C7 0 3 6 5 8c-5 3-2 8 0 8c0 6 7 5 7 3c0 2 7 3 7-3c2 0 5-5 0-8c2-2-2-8-7-3v14M8 11h4M12 14h4",
  gourmet: "M3 17a9 10 0 0 1 18 0ZM2 21h20M12 7V4",
  "healing-ray": "M13 4h5v4h4v5h-4v4h-5v-4H9V8h4ZM2 22l7-6M2 15l3-2M9 22l2-2",
  herbivore: "M5 19Q1 4 21 3q1 20-16 16ZM2 22L15 9",
  "herd-culler": `${DIE}${ring(12, 12, 1.5)}`,
  "it-has-a-child": "M4 15C4-2 20-2 20 15c0 10-16 10-16 0ZM4 13l4 2l4-4l4 4l4-2",
  jets: "M12 1q7 6 4 16H8Q5 7 12 1ZM7 12l-4 7l5-2M17 12l4 7l-5-2M12 20v3M12 8v1",
  "made-in-a-lab": "M7 2h10M9 2v17a3 3 0 0 0 6 0V2ZM9 11h6M19 8v.1M20 13v.1",
  "media-friendly": "M2 7h14v12H2ZM16 11l6-3v10l-6-3M6 3h6",
  metamorph: "M12 11Q2-3 2 9q0 4 5 4q-6 9 5 4q11 5 5-4q5 0 5-4q0-12-10 2ZM12 7v13",
  mimic: "M3 2h12v15H3ZM9 17v5h12V7h-6",
  "nova-breath": `${ring(12, 12, 4)}M12 1v4M12 19v4M1 12h4M19 12h4M4 4l3 3M17 17l3 3M4 20l3-3M17 7l3-3`,
  opportunist: "M3 3h9l10 10l-9 9L3 12ZM8 8v.1",
  "parasitic-tentacles": "M4 22q0-9 8-11q5-2 2-5q-2-1-4 1q0-7 7-4q7 6-2 13q-3 2-3 6Z",
  "plot-twist": "M12 12q3-2 3 1q-1 5-6 2q-4-6 2-9q9-1 9 7q-2 11-13 7Q-2 12 6 3",
  "poison-quills": "M2 21L4 7l5 10l3-15l3 15l5-10l2 14Z",
  "poison-spit": `${SYMBOLS.poison}M9 13l6 6M15 13l-6 6`,
  "psychic-probe": `${ring(12, 10, 8)}M6 22l2-5M18 22l-2-5M6 22h12M8 9q1-3 4-3`,
  "rapid-healing": `${SYMBOLS.heart}M4 12h5l2-3l2 6l2-3h5`,
  regeneration: "M12 22V11Q2 13 2 4q10-1 10 7q0-7 10-6q0 10-10 9M6 22h12",
  "rooting-for-the-underdog": "M5 22V2l16 6l-16 6",
  "shrink-ray": "M2 2l7 7M9 4v5H4M22 2l-7 7M15 4v5h5M2 22l7-7M4 15h5v5M22 22l-7-7M20 15h-5v5",
  "smoke-cloud": `${CLOUD}M5 19h9M11 22h8`,
  "solar-powered": `${ring(12, 6, 4)}M5 14h14l3 8H2ZM12 14v8M4 18h16`,
  "spiked-tail": "M2 22q12 0 20-20q0 20-12 20ZM7 20l-2-7l7 4l-1-8l6 2l-1-7l4 2",
  stretchy: "M2 12q2-14 5 0t5 0t5 0t5 0",
  urbavore: "M5 22V2h6q-1 4 3 4q0 5 5 4v12ZM9 12h1M9 17h1M14 17h1",
  "were-only-making-it-stronger": "M2 7h5v10H2ZM17 7h5v10h-5ZM7 12h10",
  wings: "M2 20Q4 4 22 3q0 5-5 6l3 1q-1 4-6 4l2 1q-4 5-14 5ZM2 20l9-9",
  "apartment-building": "M4 22V4h16v18ZM8 8h2M14 8h2M8 13h2M14 13h2M12 18v4",
  "commuter-train": "M5 6q0-4 7-4t7 4v12H5ZM5 11h14M9 15v.1M15 15v.1M8 18l-3 4M16 18l3 4",
  "corner-store": "M2 10l3-7h14l3 7ZM4 10v11h16V10M10 21v-6h4v6",
  "death-from-above": `${ring(8, 16, 6)}M5 11l8-9M13 19l9-8M13 11l8-8`,
  energize: SYMBOLS.energy,
  "evacuation-orders": "M12 2l11 19H1ZM12 9v5M12 18v.1",
  "flame-thrower": "M1 10h7v4H1ZM3 14v5M10 12q5-9 12-7l-4 4l5 3l-5 3l4 4q-7 2-12-7Z",
  frenzy: "M3 4l9 8l-9 8ZM13 4l9 8l-9 8Z",
  "gas-refinery": "M2 22V12l6 3v-3l7 3V7h5v15ZM17 4q1-3 5-2",
  heal: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6Z",
  "high-altitude-bombing": `${ring(10, 14, 8)}M15 8l3-3M21 2v.1M22 6v.1M6 13q1-3 3-3`,
  "jet-fighters": "M12 1l2 8l9 7l-9-1v4l3 3H7l3-3v-4l-9 1l9-7Z",
  "national-guard": "M4 16a8 11 0 0 1 16 0l3 2H1ZM8 18q4 7 8 0M12 10v2",
  "nuclear-power-plant": "M4 22q4-6 3-14h10q-1 8 3 14ZM9 5q0-4 4-2q3-2 6-1M7 13h10",
  skyscraper: "M7 22V8h3V5h4v3h3v14ZM12 5V1M10 12h4M10 16h4M3 22h18",
  tank: "M5 14h14a3 3 0 0 1 0 7H5a3 3 0 0 1 0-7ZM6 14l1-6h8l1 6M15 10l8-3M7 18h.1M12 18h.1M17 18h.1",
  "vast-storm": `${CLOUD}M13 12l-3 6h4l-2 5M6 19l-1 3M19 18l-1 3`,
  ...MODULE_DRAWINGS,
};

/** A card without a drawing of its own shows what sort of thing it does. */
const EMBLEMS: Record<string, string> = {
  attack: SYMBOLS.claw,
  defence: SHIELD,
  dice: `${DIE}M8.5 8.5v.1M12 12v.1M15.5 15.5v.1`,
  energy: SYMBOLS.energy,
  fame: SYMBOLS.star,
  life: SYMBOLS.heart,
  market: "M3 3h9l10 10l-9 9L3 12ZM8 8v.1",
};

export function CardArt({ card }: { card: CardInfo }) {
  const usual = Object.hasOwn(DRAWINGS, card.kind) ? DRAWINGS[card.kind] : EMBLEMS[card.family];
  return (
    <span class={`kot-art ${card.family} ${card.sort ?? ""} ${card.side ?? ""}`}>
      <svg viewBox="-1 -1 26 26" aria-hidden="true">
        <path d={useLook()(card.kind).icon || usual} />
      </svg>
    </span>
  );
}
