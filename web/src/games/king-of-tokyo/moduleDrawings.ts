import { CLOUD, ring, SHIELD } from "./shapes";
import { SYMBOLS } from "./symbols";

const EYE = "M2 12q10-12 20 0q-10 12-20 0Z";
const CROWN = "M4 19L2 7l6 4l4-7l4 7l6-4l-2 12Z";
const CAT = "M4 3l5 4h6l5-4v11q-1 7-8 7t-8-7ZM9 12v1M15 12v1";
const SAUCER = "M8 7a4 5 0 0 1 8 0M2 10q10-6 20 0q-10 5-20 0Z";
const CITY = "M3 22V12h5V6h7v9h6v7Z";
const HEAD = "M5 13a7 8 0 0 0 14 0";

/** A line drawing for each of the modules' things, in a 24 x 24 box. */
export const MODULE_DRAWINGS: Record<string, string> = {
  "detachable-tail": "M2 21q7 0 11-4l-4-5q-3 2-7 2ZM13 10l3 4q6-5 6-12q-3 6-9 8ZM13 21l1 1M8 8V7",
  "radioactive-waste": `M5 3h14v19H5ZM5 7h14M5 18h14${ring(12, 12.5, 2.5)}`,
  "primal-bellow": "M2 4l11 3l-8 5l8 5l-11 3ZM16 8q3 4 0 8M19 5q6 7 0 14",
  "saurian-adaptability": "M2 2h9v9H2ZM13 13h9v9h-9ZM15 4q5 0 5 5l2-2M9 20q-5 0-5-5l-2 2",
  "defender-of-tokyo": `${SHIELD}M8 15v-4h3V7h3v5h2v3Z`,
  "heat-vision": "M1 8q7-8 14 0q-7 8-14 0ZM8 8v.1M9 14l5 8M13 12l9 7",
  "gamma-breath": "M1 8l6 4l-6 4M9 12l13-8M9 12l13 8M12 12q2-3 4 0t6 0",
  "tail-sweep": "M3 3q0 14 17 12q-6 7-14 1Q1 11 3 3ZM14 5q5 1 7 6M12 9q3 0 4 2",
  "alien-scourge":
    "M3 10q0-8 9-8t9 8q-2 9-9 12q-7-3-9-12ZM6 10q4 0 4 4q-4 0-4-4ZM18 10q-4 0-4 4q4 0 4-4Z",
  "precision-field-support": "M3 9a9 8 0 0 1 18 0ZM3 9l6 7M21 9l-6 7M9 16h6v6H9Z",
  "anger-batteries": "M5 5h14v17H5ZM10 2h4M8 10l3 2M16 10l-3 2M9 18q3-3 6 0",
  "adapting-technology": `${ring(12, 12, 7)}${ring(12, 12, 2.5)}M12 1v4M12 19v4M1 12h4M19 12h4M4 4l3 3M17 17l3 3M4 20l3-3M17 7l3-3`,
  "funny-looking-but-dangerous": `${ring(12, 13, 9)}${ring(8.5, 10, 2)}M16 10v.1M7 15h10l-2 4l-3-4l-3 4ZM8 4L6 1M16 4l2-3`,
  "exotic-arms": "M2 7h12l4 3l-4 3H9l-1 8H3l1-8H2ZM20 7l2-2M21 10h2M20 13l2 2M7 4v3M11 4v3",
  "mothership-support": `${SAUCER}M8 14l-3 8M16 14l3 8M12 16v6M9 19h6`,
  "superior-alien-technology":
    "M6 6h12v12H6ZM10 10h4v4h-4ZM9 2v4M15 2v4M9 18v4M15 18v4M2 9h4M2 15h4M18 9h4M18 15h4",
  "monkey-rush": "M12 22V9h4V3h6v19ZM1 14h8M6 11l3 3l-3 3M2 8h5M2 20h5",
  "simian-scamper": "M4 12a3 5 0 1 1 6 0l-1 4H5ZM7 20v1M14 7a3 5 0 1 1 6 0l-1 4h-4ZM17 15v1",
  "jungle-frenzy":
    "M11 22q3-7 1-14M12 8Q6 2 2 9q5-3 10-1q6-6 10 1q-5-3-10-1q-6 1-7 7M12 8q6 1 7 7M6 22h12",
  "giant-banana": "M17 2h3q4 19-17 19l-1-3q16-2 15-16ZM6 19q11-2 12-11",
  "chest-thumping":
    "M5 10q0-3 3-3h9q3 0 3 3v6q0 5-6 5h-4q-5 0-5-5ZM9 7v5M13 7v5M17 7v5M5 15h6M6 3L5 2M12 3V1M18 3l1-1",
  "alpha-male": "M21 6Q17 20 9 20Q3 20 3 13t6-7q6 0 9 11q1 3 4 3",
  "i-am-the-king": `${CROWN}M4 22h16${ring(12, 14, 1.5)}`,
  "twas-beauty-killed-the-beast": `${SYMBOLS.heart}M12 6l-2 5l4 3l-2 6`,
  "nine-lives": `${ring(12, 8, 5.5)}M17.5 8q1 14-10 14M7 5V1l3 2M17 5V1l-3 2`,
  "mega-purr": `${CAT}M9 16q3 3 6 0M1 15h3M20 15h3`,
  "electro-scratch": "M7 2l-4 9h4l-3 11M14 2l-4 9h4l-3 11M21 2l-4 9h4l-3 11",
  "cat-nip": "M12 22V9M12 9Q7 5 12 1q5 4 0 8ZM12 16Q3 16 3 9q8 0 9 7q1-7 9-7q0 7-9 7",
  "play-with-your-food": "M2 12q3-7 7-5v10q-4 2-7-5ZM9 12h9l4-4v8l-4-4M12 8v8M15 9v6M6 11v.1",
  "feline-motor": `${ring(14, 13, 8)}${ring(14, 13, 2)}M8 7V2l4 3M20 7V2l-4 3M1 10h2M1 16h2`,
  "mouse-hunter": `M2 18q5-10 12-8q5 1 5 8Z${ring(9, 8, 3)}M7 15v.1M19 18q5 0 2 4`,
  "meow-missile": "M22 2q0 8-9 14l-5-5q6-9 14-9ZM8 11H3l4-4h4M13 16v5l4-4v-4M7 17l-5 5M16 8v.1",
  "mecha-blast": "M1 9h8v6H1ZM9 7h3v10H9ZM15 12h8M15 8l6-5M15 16l6 5",
  "destructive-analysis": `${ring(10, 10, 8)}M16 16l6 6M8 6l-2 6M11 6l-2 8M14 8l-2 6`,
  "tune-up": "M2 19l9-9q-2-9 7-8l-3 4l3 3l4-3q1 9-8 7l-9 9Z",
  "programmed-to-destroy": "M2 3h20v14H2ZM8 22h8M12 17v5M9 7l6 6M15 7l-6 6",
  "breath-of-doom": `${CLOUD}M9 9v1M14 9v1M7 18l-2 4M12 18v4M17 18l2 4`,
  "lightning-armor": `${SHIELD}M13 6l-4 6h6l-4 6`,
  "claws-of-steel": "M3 17h18v5H3ZM4 17Q3 8 7 2l1 15M10 17q-1-9 3-15l1 15M16 17q-1-9 3-15l1 15",
  "target-acquired": SYMBOLS.target,
  "deep-dive": "M1 5q3-4 5.5 0t5.5 0t5.5 0T23 5M12 9v13M7 17l5 5l5-5M19 11v.1M5 12v.1",
  "cold-wave": "M2 20Q4 4 15 4q5 0 6 5q-7-3-7 4q1 6 8 7ZM4 3v4M2 5h4",
  blizzard: `${CLOUD}M6 18v4M4 20h4M12 18v4M10 20h4M18 18v4M16 20h4`,
  "freeze-ray": "M1 9h9v5H6l-1 6H2l1-6H1ZM18 5v13M13 8l10 7M23 8l-10 7",
  "miraculous-catch": `${ring(16, 3.5, 2)}M16 5.5V16a6 6 0 0 1-12 0v-4l4 4`,
  "encased-in-ice": "M12 2l9 5v10l-9 5l-9-5V7ZM3 7l9 5l9-5M12 12v10M6 12l3 2",
  "black-diamond": "M7 3h10l5 6l-10 13L2 9ZM2 9h20M9 3L8 9l4 13l4-13l-1-6",
  "icy-reflection": "M12 1v22M9 5L2 19h7ZM15 5l7 14h-7Z",

  devious: `${EYE}M12 9v6M3 4l7 3M21 4l-7 3`,
  barbs: "M1 12h22M4 7l6 10M10 7L4 17M14 7l6 10M20 7l-6 10",
  eternal: "M12 12C6 2 1 8 1 12s5 10 11 0s11-4 11 0s-5 10-11 0Z",
  "final-roar": "M2 6q10-6 20 0q1 16-10 16T2 6ZM6 5l2 6l2-7M14 4l2 7l2-6M9 21l3-5l3 5",
  skulking: "M2 22V12h20v10ZM6 12a6 8 0 0 1 12 0M10 9v.1M14 9v.1M2 17h20M12 12v5",
  "poison-spit-tile": `${SYMBOLS.poison}M9 13l6 6M15 13l-6 6`,
  tireless: "M21 12a9 9 0 1 1-3-7l3 3M21 3v5h-5M13 7l-4 6h5l-3 5",
  underdog: "M7 10a3 3 0 1 0-3 2a3 3 0 1 0 3 2h10a3 3 0 1 0 3-2a3 3 0 1 0-3-2Z",
  cyberbrain: "M4 14a8 10 0 1 1 16 0l-3 3v5H7v-5ZM12 22V11M8 8v4l4 3M16 8v4l-4 3M12 7v.1",
  "defender-of-tokyo-tile": `${CITY}M11 10h1M11 14h1M19 2v8M19 2l4 2l-4 2`,
  "evil-lair": "M1 22L9 7h6l8 15ZM9 22v-3a3 3 0 0 1 6 0v3M10 4L9 2M14 4l1-2",
  fluxling: "M4 20Q1 14 6 11q0-9 7-8q6 1 5 8q6 3 2 9q-8 3-16 0ZM10 11v2M15 10v2",
  "full-regeneration": `${SYMBOLS.heart}M12 10v7M8.5 13.5h7`,
  "have-it-all": "M9 7L7 2h10l-2 5q8 7 5 15H4Q1 14 9 7ZM9 7h6M12 12v6M9 15h6",
  "widespread-panic": `${ring(12, 12, 10)}M8 8v2M16 8v2M10 16a2 3 0 1 0 4 0a2 3 0 1 0-4 0`,
  "sonic-boomer": "M2 9h4l6-6v18l-6-6H2ZM16 8q3 4 0 8M19 4q6 8 0 16",
  "antimatter-beam": "M3 21C-2 15 15-2 21 3S9 26 3 21ZM3 3c6-5 23 12 18 18S-2 9 3 3ZM12 12v.1",
  "final-push": "M2 9h9V4l8 8l-8 8v-5H2ZM22 3v18",
  skybeam: "M4 7a3 3 0 0 1 2-5h12a3 3 0 0 1 2 5ZM9 7L5 22h14L15 7M12 11v7",
  starburst: "M12 5l2 5l5 2l-5 2l-2 5l-2-5l-5-2l5-2ZM3 3l3 3M21 3l-3 3M3 21l3-3M21 21l-3-3",

  astronaut: `${ring(12, 11, 9)}M6 9q6-4 12 0q0 6-6 6T6 9ZM6 19v3h12v-3`,
  cheerleader: "M12 14v8M12 10V1M12 10L5 3M12 10l7-7M12 10H2M12 10h10M12 10l-7 6M12 10l7 6",
  clown: `${HEAD}M5 13L12 2l7 11Z${ring(12, 16, 1.5)}M2 13h3M19 13h3`,
  devil: "M12 22V2M5 3v6q0 5 7 5t7-5V3M3 5l2-3l2 3M10 4l2-3l2 3M17 5l2-3l2 3",
  ghost: `M4 22V10a8 8 0 0 1 16 0v12l-3-2l-2 2l-3-2l-3 2l-2-2ZM9 8v1M15 8v1${ring(12, 14, 1.5)}`,
  pirate: "M1 16q4 0 5-7q6-7 12 0q1 7 5 7q-11 6-22 0ZM10 11l4 4M14 11l-4 4",
  princess: "M4 22L13 3l4 19ZM13 3q7 0 9 9q-4-1-5-5M5 18h11",
  robot: "M4 7h16v14H4ZM12 7V3M12 2v.1M9 12v1M15 12v1M9 17h6M1 12v4M23 12v4",
  "statue-of-liberty": "M6 11h12l-2 3H8ZM10 14l1 8h2l1-8M12 1q6 6 2 10h-4Q6 7 12 1Z",
  vampire: "M12 8l2-3v4q4 0 9-4q0 7-3 11q-2-3-4 1q-2-2-4 3q-2-5-4-3q-2-4-4-1Q1 12 1 5q5 4 9 4V5Z",
  witch: "M1 19q11-4 22 0q-11 5-22 0ZM6 17L12 3l6 1l-3 3l3 10M7 14h10",
  zombie: "M9 19v-5L4 10l2-1l3 2V4h2v5l1-7l2 1v6l2-5l2 1l-2 9l-1 5M2 22q10-6 20 0Z",

  "tower-base": "M2 22Q7 14 8 6h8q1 8 6 16h-5q-5-9-10 0ZM6 6h12M7 12h10",
  "tower-deck": "M5 9h14v6H5ZM9 9l1-7h4l1 7M8 15l-2 7M16 15l2 7M9 12h.1M12 12h.1M15 12h.1",
  "tower-spire": "M8 22l4-16l4 16ZM12 6V1l6 2l-6 2M9 15h6",
  cultist: SYMBOLS.cultist,
};
