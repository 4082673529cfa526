import { Emblem } from "../../kit";

/** Each is a white line drawing on a coloured disc. */
const SYMBOLS: Record<string, [color: string, path: string]> = {
  officials: ["#7a4fa8", "M6.5 16.5L6 8.5l3.5 3L12 7l2.5 4.5l3.5-3l-.5 8Z"],
  hunters: ["#2c7a45", "M8 6q11-1 10 10ZM6.5 17.5L17.5 6.5M6 15h3v3"],
  engineers: ["#b45f16", "M7 17.5l6.5-6.5M10.5 7.5l2-2l6 6l-2 2Z"],
  villagers: ["#1d7691", "M12 6a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5ZM7 17.5c0-5 10-5 10 0Z"],
  passive: ["#c2377d", "M12 17.5c-9-6-4-12.5 0-8c4-4.5 9 2 0 8Z"],
  hostile: ["#33303d", "M7 7l10 10M17 7L7 17M6.5 13.5l4 4M17.5 13.5l-4 4"],
  points: ["#a87400", "M12 6l1.8 4l4.2.4l-3.2 2.9l1 4.2l-3.8-2.2l-3.8 2.2l1-4.2L6 10.4l4.2-.4Z"],
};

interface Props {
  name: string;
  size?: number;
  x?: number;
  y?: number;
}

/** A role, a kind of alliance, or points. */
export function Badge({ name, size = 22, x, y }: Props) {
  const [color, path] = SYMBOLS[name];
  return (
    <Emblem class="rm-badge" size={size} x={x} y={y}>
      <circle cx="12" cy="12" r="11.3" fill={color} stroke="#fffa" stroke-width="1.2" />
      <path d={path} />
    </Emblem>
  );
}

/** An arrow that goes clockwise around the origin. */
export const TURN_ARROW = "M6.5-2.5A7 7 0 1 0 5 5M7.5-8v6h-6";
