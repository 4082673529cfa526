import { useMemo } from "preact/hooks";

/** A fill and a path. A fill that starts with `~` has no outline, and one with `/` is a line. */
export type Layer = [paint: string, path: string, transform?: string];

export const INK = "#2b2030";
export const GOLD = "#f4c13c";
export const WHITE = "#fbf7ee";
export const STEEL = "#c3ccd8";
export const WOOD = "#a9692f";
export const STONE = "#aab0b8";
export const RED = "#c8372f";

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

export const sparkle = (x: number, y: number, r: number) =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}Z`;

/** A designer's icon on a shield, in the middle of a box of this size. */
export function banner(icon: string, width: number, height: number): Layer[] {
  const place = `translate(${width / 2} ${height / 2}) scale(${height / 42})`;
  return [
    ["#2f4f9e", "M-17-19h34V4q0 11-17 16Q-17 15-17 4Z", place],
    [`/${GOLD}`, icon, `${place} translate(-12 -13.5)`],
  ];
}

interface Props {
  layers: Layer[];
  viewBox: string;
  class: string;
  outline?: number;
  size?: number;
  fit?: string;
}

export function Art({ layers, viewBox, class: name, outline = 1, size, fit }: Props) {
  return useMemo(
    () => (
      <svg
        class={`kb-art ${name}`}
        viewBox={viewBox}
        style={size ? { width: size, height: size } : undefined}
        preserveAspectRatio={fit}
        stroke={INK}
        stroke-width={outline}
        aria-hidden="true"
      >
        {layers.map(([paint, d, transform], i) => {
          const shape = { d, transform };
          const colour = paint.slice(1);
          if (paint[0] === "~") return <path key={i} {...shape} fill={colour} stroke="none" />;
          if (paint[0] !== "/") return <path key={i} {...shape} fill={paint} />;
          return (
            <path key={i} {...shape} fill="none" stroke={colour} stroke-width={1.2 * outline} />
          );
        })}
      </svg>
    ),
    [layers, viewBox, name, outline, size, fit],
  );
}
