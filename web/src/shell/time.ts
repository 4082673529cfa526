// Lengths of time, in words.

import { LOCALE, localized } from "../kit/locale";
import { t } from "../kit/messages";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

const largest = (seconds: number) => UNITS.find(([, size]) => seconds >= size) ?? UNITS[3];

export const inUnits = (count: number, unit: string) =>
  localized(count.toLocaleString(LOCALE, { style: "unit", unit, unitDisplay: "long" }));

/** `3 days`, to the nearest of its largest unit. */
export function duration(seconds: number) {
  const [unit, size] = largest(seconds);
  return inUnits(Math.round(seconds / size), unit);
}

/** `2 hours ago`, for seconds since the epoch. */
export function ago(then: number) {
  const seconds = Date.now() / 1000 - then;
  if (seconds < 60) return t("time-just-now");
  const [unit, size] = largest(seconds);
  return localized(new Intl.RelativeTimeFormat(LOCALE).format(-Math.round(seconds / size), unit));
}

/** A clock's face: `4:07`, `3h 20m` or `2d 5h`. */
export function countdown(seconds: number) {
  const whole = (size: number, within = Infinity) => Math.floor((seconds % within) / size);
  if (seconds >= 86_400) return t("time-days", { days: whole(86_400), hours: whole(3600, 86_400) });
  if (seconds >= 3600) return t("time-hours", { hours: whole(3600), minutes: whole(60, 3600) });
  return `${whole(60)}:${`${whole(1, 60)}`.padStart(2, "0")}`;
}
