import type { ComponentChildren } from "preact";

interface Placing {
  size?: number;
  /** Where it stands, inside another drawing. */
  x?: number;
  y?: number;
}

/** The frame for a small picture on a 24-unit square. Screen readers pass over it. */
export function Emblem({
  size,
  ...rest
}: Placing & { class: string; style?: Record<string, number>; children: ComponentChildren }) {
  return <svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true" {...rest} />;
}
