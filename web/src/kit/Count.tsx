import { useRef } from "preact/hooks";

/** A number that shows its last change floating away: +2, −1. */
export function Count({ value }: { value: number }) {
  const last = useRef({ value, change: 0, changes: 0 });
  if (last.current.value !== value) {
    last.current = { value, change: value - last.current.value, changes: last.current.changes + 1 };
  }
  const { change, changes } = last.current;
  return (
    <span class="count">
      {value < 0 ? `−${-value}` : value}
      {change !== 0 && (
        <span
          key={changes}
          class={`count-change ${change > 0 ? "up" : "down"}`}
          data-change={change > 0 ? `+${change}` : `−${-change}`}
          aria-hidden="true"
        />
      )}
    </span>
  );
}
