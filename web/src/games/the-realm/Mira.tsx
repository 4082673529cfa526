import { BOARD, scatter } from "./geometry";
import { t } from "./words";

// Mira is drawn around its own centre. Its streets lie 100 to each side, and its wall at 191.
const TURNS = [0, 90, 180, 270];
const ROOFS = ["#c4714f", "#b3603f", "#cf8a55", "#8d7d8a", "#bd7d5e"];

const spots = (xs: number[], ys: number[]) => ys.flatMap((y) => xs.map((x) => [x, y]));
const ACROSS = [-72, -43, -14, 15, 44, 73];

/** Where houses and trees stand, block by block; the south-west corner is left to fields. */
const PLOTS = [
  ...spots([-160, -130, 130, 160], [-148, -118]),
  ...spots(ACROSS, [-148, -118, 140, 170]),
  ...spots([-160, -130, 130, 160], [-62, -33, -4, 25, 54, 83]),
  ...spots([160], [140]),
];

function house(x: number, y: number, n: number) {
  const roof = ROOFS[Math.floor(scatter(n, 2) * ROOFS.length)];
  const gabled = scatter(n, 3) < 0.45;
  return (
    <g key={n} transform={`translate(${x} ${y})`}>
      <path class="rm-plaster" d={gabled ? "M-8 0v-13l8-8l8 8V0Z" : "M-11 0v-11h22V0Z"} />
      <path
        class="rm-roof"
        fill={roof}
        d={gabled ? "M-11-11L0-24l11 13l-3 1.5L0-18l-8 8.5Z" : "M-13-10l4-11H9l4 11Z"}
      />
      <path
        class="rm-window"
        d={gabled ? "M-5-9h3.5v4H-5ZM1-7h4v7H1Z" : "M-8-7h4v4h-4ZM4-7h4v4H4Z"}
      />
    </g>
  );
}

const tree = (x: number, y: number, n: number) => (
  <g key={n} transform={`translate(${x} ${y})`}>
    <path class="rm-beam" d="M-1.5 0v-8h3v8Z" />
    <path class="rm-leaves" d="M-6-6a6 6 0 0 1-1-11a7 7 0 0 1 14 0a6 6 0 0 1-1 11Z" />
  </g>
);

const turret = (x: number, y: number, height: number) => (
  <g transform={`translate(${x} ${y})`}>
    <path class="rm-stone" d={`M-10 0v${-height}h20V0Z`} />
    <path class="rm-roof" fill="#5f7fa3" d={`M-13 ${-height}l13-24l13 24Z`} />
    <path class="rm-window" d={`M-2 ${8 - height}h4v8h-4Z`} />
  </g>
);

const KEEP = (
  <g transform="translate(0 22)">
    {turret(0, -34, 36)}
    <path d="M0-94v-14l15 4l-15 5" fill="#ffd43b" />
    <path class="rm-stone" d="M-42 0v-42h9v6h8v-6h9v6h8v-6h16v6h8v-6h9v6h8v-6h9V0Z" />
    {turret(-44, 2, 48)}
    {turret(44, 2, 48)}
    <path class="rm-beam" d="M-9 0v-14a9 9 0 0 1 18 0V0Z" />
    <path class="rm-window" d="M-24-25h5v9h-5ZM19-25h5v9h-5Z" />
  </g>
);

const Banner = () => (
  <g transform="translate(0 54)">
    <path class="rm-ribbon-tail" d="M-50-8h-22l8 13l-8 13h28ZM50-8h22l-8 13l8 13H44Z" />
    <path class="rm-ribbon" d="M-54-15q54-8 108 0v28q-54-8-108 0Z" />
    <text class="rm-name" y="3.5">
      {t("map-mira.banner")}
    </text>
  </g>
);

/** The walled town in the middle of the board. Like the countryside, it is built once. */
export const MIRA = (
  <g class="rm-mira" transform={`translate(${BOARD / 2} ${BOARD / 2})`}>
    <rect class="rm-earth" x="-199" y="-199" width="398" height="398" rx="8" />
    <rect class="rm-green" x="-88" y="-88" width="176" height="176" rx="14" />
    <circle class="rm-square" r="76" />
    <path class="rm-crop" d="M-176 114h62v27h-62Z" />
    <path class="rm-green" d="M-176 147h62v29h-62Z" />
    <path
      class="rm-furrows"
      d="M-171 121h52m0 7h-52m0 7h52M-168 152v19m9 0v-19m9 0v19m9 0v-19m9 0v19m9 0v-19"
    />
    <path class="rm-pond" d="M118 152q4-20 20-12t16 14q22 0 20 13t-30 9t-26-24Z" />
    <rect class="rm-wall" x="-191" y="-191" width="382" height="382" />
    <rect class="rm-battlements" x="-191" y="-191" width="382" height="382" />
    <path class="rm-verge" d="M-100-200v400M100-200v400M-200-100h400M-200 100h400" />
    <path class="rm-road" d="M-100-200v400M100-200v400M-200-100h400M-200 100h400" />
    {TURNS.map((turn) => (
      <g key={turn} transform={`rotate(${turn})`}>
        {[-187, 0].map((x) => (
          <g key={x}>
            <circle class="rm-stone" cx={x} cy={x ? -187 : -188} r={x ? 13 : 11} />
            <circle class="rm-roof" fill="#5f7fa3" cx={x} cy={x ? -187 : -188} r={x ? 8 : 6} />
          </g>
        ))}
        {[-123, -93, 77, 107].map((x) => (
          <rect key={x} class="rm-stone" x={x} y="-199" width="16" height="19" rx="2" />
        ))}
      </g>
    ))}
    {PLOTS.map(([x, y], n) =>
      (scatter(n, 1) < 0.24 ? tree : house)(
        x + 5 * scatter(n, 4) - 2,
        y + 4 * scatter(n, 5) - 2,
        n,
      ),
    )}
    {spots([-73, 73], [-58, 84]).map(([x, y], n) => tree(x, y, n))}
    {KEEP}
    <Banner />
  </g>
);
