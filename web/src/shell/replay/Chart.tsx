import { useMemo } from "preact/hooks";
import { SeatMark, seatColor, seatName, useTable } from "../../kit";
import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";

const WIDTH = 226;
const HEIGHT = 76;

interface Props {
  title: string;
  /** For each position, a value for each seat. */
  series: number[][];
  at: number;
  seek: (to: number) => void;
  unit?: string;
  top?: number;
}

/** A line for each seat over the whole game. Dragging across it moves the replay. */
export function Chart({ title, series, at, seek, unit = "", top }: Props) {
  const { seats } = useTable();
  const { x, y, lines, low, high } = useMemo(() => {
    const low = series.reduce((least, now) => Math.min(least, ...now), 0);
    const high = top ?? series.reduce((most, now) => Math.max(most, ...now), low + 1);
    const x = (i: number) => (WIDTH * i) / Math.max(1, series.length - 1);
    const y = (value: number) => HEIGHT * (1 - (value - low) / (high - low));
    const line = (seat: number) => series.map((now, i) => `${x(i)},${y(now[seat])}`).join(" ");
    return { x, y, low, high, lines: series[0].map((_, seat) => line(seat)) };
  }, [series, top]);
  const drag = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    if (event.buttons)
      seek(Math.round(((event.clientX - box.left) / box.width) * (series.length - 1)));
  };
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t("chart-spoken", { title })}
        onPointerDown={drag}
        onPointerMove={drag}
      >
        <text x="3" y="10">
          {high}
          {unit}
        </text>
        <text x={WIDTH - 3} y={HEIGHT - 3} text-anchor="end">
          {low}
          {unit}
        </text>
        {lines.map((points, seat) => (
          <polyline key={seat} points={points} stroke={seatColor(seat)} />
        ))}
        <path d={`M${x(at)} 0v${HEIGHT}`} />
        {series[at].map((value, seat) => (
          <SeatMark key={seat} seat={seat} size={11} x={x(at) - 5.5} y={y(value) - 5.5} />
        ))}
      </svg>
      <p>
        {series[at].map((value, seat) => (
          <span key={seat}>
            <SeatMark seat={seat} size={12} /> <Typed>{seatName(seats, seat)}</Typed>{" "}
            <b>
              {Math.round(value)}
              {unit}
            </b>
          </span>
        ))}
      </p>
    </figure>
  );
}
