import { Icon } from "./Icon";
import { levelName } from "./levels";
import { t } from "./messages";
import { Typed } from "./Typed";
import { seatColor, seatName, useTable } from "./table";

/** Each seat has a shape as well as a colour. They fill a box from -10 to 10. */
const SHAPES = [
  "M0-9A9 9 0 1 1 0 9A9 9 0 1 1 0-9Z",
  "M-8-8H8V8H-8Z",
  "M0-9L10 8H-10Z",
  "M0-10L10 0L0 10L-10 0Z",
  "M0-10L3-3.5L10-3L4.7 2L6.3 9L0 5.3L-6.3 9L-4.7 2L-10-3L-3-3.5Z",
  "M-3.5-9H3.5V-3.5H9V3.5H3.5V9H-3.5V3.5H-9V-3.5H-3.5Z",
  "M-5-9H5L10 0L5 9H-5L-10 0Z",
  "M0 9L10-8H-10Z",
];

interface Piece {
  size?: number | string;
  x?: number;
  y?: number;
}

/** A seat's shape in its colour, or in `fill`. */
export function SeatMark({ seat, size = 16, fill, x, y }: Piece & { seat: number; fill?: string }) {
  return (
    <svg
      class="seat-mark"
      viewBox="-12 -12 24 24"
      width={size}
      height={size}
      x={x}
      y={y}
      aria-hidden="true"
    >
      <path
        d={SHAPES[seat]}
        fill={fill ?? seatColor(seat)}
        stroke="#fffc"
        stroke-width="1.5"
        stroke-linejoin="round"
      />
    </svg>
  );
}

/** A wooden figure with its seat's shape on its chest; grey for no seat. */
export function Meeple({
  seat,
  lying,
  size = 28,
  x,
  y,
}: Piece & { seat: number | null; lying?: boolean }) {
  return (
    <svg
      class="meeple"
      viewBox="0 0 40 40"
      width={size}
      height={size}
      x={x}
      y={y}
      aria-hidden="true"
    >
      <g transform={lying ? "rotate(-90 20 21)" : undefined}>
        <path
          d="M20 2a7 7 0 0 1 6 10.5c6 1.5 12 4 12 8c0 3-5 3-9 3c2 5 7 9 7 13q0 2-2 2h-9l-5-7l-5 7h-9q-2 0-2-2c0-4 5-8 7-13c-4 0-9 0-9-3c0-4 6-6.5 12-8a7 7 0 0 1 6-10.5Z"
          fill={seat === null ? "#8b8794" : seatColor(seat)}
          stroke="#fff"
          stroke-width="2"
          stroke-linejoin="round"
        />
        {seat !== null && (
          <path d={SHAPES[seat]} fill="#fff" transform="translate(20 21) scale(.5)" />
        )}
      </g>
    </svg>
  );
}

/** A seat's name with its mark, and whether it is you, a bot, to act or gone. */
export function SeatTag({ seat }: { seat: number }) {
  const { seats, seat: viewer, toAct, connected } = useTable();
  const { bot, away, name } = seats[seat] ?? {};
  const offline = name && !bot && connected !== null && !connected.includes(seat);
  const note = (icon: "bot" | "offline", text: string) => (
    <span
      class="seat-note"
      data-bot={icon === "bot" && bot ? "" : undefined}
      role="img"
      aria-label={text}
      data-tip={text}
    >
      <Icon name={icon} size={15} />
    </span>
  );
  return (
    <span class="seat-tag" data-acting={toAct.includes(seat) ? "" : undefined}>
      <SeatMark seat={seat} />
      <Typed>{seatName(seats, seat)}</Typed>
      {seat === viewer && name !== "You" && <span class="seat-you">{t("seat-you")}</span>}
      {bot && note("bot", t("seat-bot", { level: levelName(bot) }))}
      {away && note("bot", away === "resigned" ? t("seat-resigned") : t("seat-away"))}
      {offline && note("offline", t("seat-offline"))}
    </span>
  );
}
