// Tokyo at dusk. It runs past the scene's box on every side, to fill any shape of window.

/** Left edge, width and height. */
const TOWERS = [
  [-178, 34, 84],
  [-142, 40, 132],
  [-100, 30, 104],
  [-68, 44, 168],
  [-22, 38, 122],
  [18, 42, 186],
  [62, 32, 112],
  [138, 38, 92],
];
const FAR = Array.from({ length: 44 }, (_, i) => `V${228 - ((i * 37) % 52)}h36`).join("");
const STARS = Array.from(
  { length: 50 },
  (_, i) => `M${((i * 197) % 1100) - 130} ${((i * 61) % 260) - 140}h.1`,
).join("");

function Tower({ x, width, height }: { x: number; width: number; height: number }) {
  const columns = Array.from({ length: Math.floor((width - 6) / 10) }, (_, i) => i);
  return (
    <g transform={`translate(${x} ${272 - height})`}>
      <rect width={width} height={height} rx="2" fill={height > 120 ? "#33245e" : "#412c70"} />
      {columns.map((i) => (
        <path
          key={i}
          d={`M${9 + 10 * i} 10V${height - 8}`}
          stroke="#ffd98a"
          stroke-width="4"
          stroke-dasharray={["6 8 6 22", "6 22 6 8 6 8", "6 36 6 8"][(i + height) % 3]}
          opacity=".75"
        />
      ))}
    </g>
  );
}

export function Backdrop({ city, bay }: { city: number; bay: number | null }) {
  return (
    <g>
      <linearGradient id="kot-sky" gradientUnits="userSpaceOnUse" x2="0" y1="-60" y2="270">
        <stop stop-color="#1f1650" />
        <stop offset=".5" stop-color="#8a3a8f" />
        <stop offset=".8" stop-color="#f2707a" />
        <stop offset="1" stop-color="#ffc078" />
      </linearGradient>
      <path d="M-600-600H1440V280H-600Z" fill="url(#kot-sky)" />
      <path d={STARS} stroke="#fffb" stroke-width="2.5" stroke-linecap="round" />
      <circle cx="715" cy="128" r="54" fill="#ffe3a6" />
      <path d="M628 142h92M700 160h104" stroke="#dd6584" stroke-width="9" stroke-linecap="round" />
      <path d="M-70 270Q60 200 108 104h36Q192 200 322 270Z" fill="#69408f" />
      <path
        d="M108 104h36q10 20 22 38l-16-7l-11 14l-13-15l-14 14l-9-13l-17 7q12-18 22-38Z"
        fill="#fbe9f5"
      />
      <path d={`M-370 280${FAR}V280Z`} fill="#7a4488" opacity=".7" />
      <g transform={`translate(${city} 0)`}>
        {TOWERS.map(([x, width, height]) => (
          <Tower key={x} {...{ x, width, height }} />
        ))}
        <g fill="none" stroke="#ff5a4d" stroke-width="4" stroke-linejoin="round">
          <path d="M92 272q20-70 24-196q4 126 24 196M116 76V50M98 250l32-26l-23-24l15-26l-10-20M134 250l-32-26l23-24" />
          <path d="M102 204h28M108 146h16" stroke="#fff" stroke-width="7" />
        </g>
      </g>
      <path d="M-600 268H1440V900H-600Z" fill="#2a1f4d" />
      {bay !== null && (
        <g transform={`translate(${bay} 0)`}>
          <path d="M-62 268H260L150 900H-40Q-110 330-62 268Z" fill="#1c5f9c" />
          <path
            d="M-66 314q8-6 16 0t16 0M36 315q8-6 16 0t16 0M70 278q8-6 16 0t16 0"
            fill="none"
            stroke="#8fd8ff"
            stroke-width="3"
            stroke-linecap="round"
          />
        </g>
      )}
      <path d="M-600 290Q60 250 200 296Q290 330 300 900H-600Z" fill="#24524f" />
      <path d="M1440 290Q780 250 650 298Q580 330 580 900H1440Z" fill="#24524f" />
    </g>
  );
}
