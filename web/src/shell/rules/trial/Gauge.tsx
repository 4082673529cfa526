// The one picture of an experiment: a scale with the stretch that is fair, and where the thing lies.

import { LOCALE } from "../../../kit/locale";
import { t } from "../../../kit/messages";
import type { Findings } from "../../../kit/wire.gen";

const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];
const MOST_TICKS = 9;

interface Scale {
  title: string;
  from: number;
  to: number;
  /** What the stretches before, in and after the fair one mean; none if nothing is judged. */
  zones?: { fair: [number, number]; sides: ["strong", "weak"] | ["weak", "strong"] };
  mark: { at: number; low: number; high: number; label: string };
}

const signed = (value: number) =>
  value.toLocaleString(LOCALE, { signDisplay: "exceptZero", maximumFractionDigits: 1 });

function scaleOf({ cost, wins, score, verdict }: Findings, unit: string): Scale {
  if (cost) {
    const { value, low, high, now, most } = cost;
    return {
      title: t("gauge-cost", { unit }),
      from: 0,
      to: Math.min(Math.max(most, now), Math.ceil(Math.max(now, high)) + 2),
      zones: {
        fair: [Math.min(low, value - 0.5), Math.max(high, value + 0.5)],
        sides: ["strong", "weak"],
      },
      mark: { at: now, low: now, high: now, label: t("gauge-now", { now }) },
    };
  }
  const [edge, times] = wins ? [wins, 100] : [score as NonNullable<typeof score>, 1];
  const [at, low, high, fair] = [
    edge.value,
    edge.low ?? edge.value,
    edge.high ?? edge.value,
    edge.fair,
  ].map((each) => each * times);
  const reach = Math.ceil(Math.max(3 * fair, -1.2 * low, 1.2 * high));
  return {
    title: wins ? t("gauge-wins") : t("gauge-score"),
    from: -reach,
    to: reach,
    zones: verdict ? { fair: [-fair, fair], sides: ["weak", "strong"] } : undefined,
    mark: { at, low, high, label: signed(wins ? Math.round(at) : at) },
  };
}

/** The sentences beside it say the same, so a screen reader skips it. */
export function Gauge({ findings, unit }: { findings: Findings; unit: string }) {
  const { title, from, to, zones, mark } = scaleOf(findings, unit);
  const place = (value: number) => Math.min(100, Math.max(0, (100 * (value - from)) / (to - from)));
  const at = (value: number) => ({ left: `${place(value)}%` });
  const span = (low: number, high: number) => ({
    ...at(low),
    width: `${place(high) - place(low)}%`,
  });
  const step = STEPS.find((size) => (to - from) / size < MOST_TICKS) ?? to;
  const first = Math.ceil(from / step);
  const ticks = Array.from(
    { length: Math.floor(to / step) - first + 1 },
    (_, i) => (first + i) * step,
  );
  return (
    <figure class="gauge" aria-hidden="true">
      <div class="marks">
        <b style={at(mark.at)}>{mark.label}</b>
      </div>
      <div class="zones">
        {zones && (
          <>
            <span style={span(from, zones.fair[0])} data-zone={zones.sides[0]}>
              <i>{t(`verdict-${zones.sides[0]}`)}</i>
            </span>
            <span style={span(...zones.fair)} data-zone="fair">
              <i>{t("verdict-fair")}</i>
            </span>
            <span style={span(zones.fair[1], to)} data-zone={zones.sides[1]}>
              <i>{t(`verdict-${zones.sides[1]}`)}</i>
            </span>
          </>
        )}
        <u style={span(mark.low, mark.high)} />
      </div>
      <div class="ticks">
        {ticks.map((tick) => (
          <span key={tick} style={at(tick)}>
            {from < 0 ? signed(tick) : tick}
          </span>
        ))}
      </div>
      <figcaption>{title}</figcaption>
    </figure>
  );
}
