// Lengths of time, in words.
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

const largest = (seconds: number) => UNITS.find(([, size]) => seconds >= size) ?? UNITS[3];

/** `3 days`, to the nearest of its largest unit. */
export function duration(seconds: number) {
  const [unit, size] = largest(seconds);
  const count = Math.round(seconds / size);
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

/** `2 hours ago`, for seconds since the epoch. */
export function ago(then: number) {
  const seconds = Date.now() / 1000 - then;
  return seconds < 60 ? "just now" : `${duration(seconds)} ago`;
}

/** A clock's face: `4:07`, `3h 20m` or `2d 5h`. */
export function countdown(seconds: number) {
  const whole = (size: number, within = Infinity) => Math.floor((seconds % within) / size);
  if (seconds >= 86_400) return `${whole(86_400)}d ${whole(3600, 86_400)}h`;
  if (seconds >= 3600) return `${whole(3600)}h ${whole(60, 3600)}m`;
  return `${whole(60)}:${`${whole(1, 60)}`.padStart(2, "0")}`;
}
