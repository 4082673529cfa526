import type { ComponentChildren } from "preact";
import { Icon } from "../kit";
import { page } from "./address";
import logo from "./logo.svg";
import { duration } from "./time";

interface SelectProps<T> {
  label: string;
  help?: string;
  value: T;
  choices: [T, string][];
  onChange: (value: T) => void;
  hideLabel?: boolean;
}

export function Select<T>({ label, help, value, choices, onChange, hideLabel }: SelectProps<T>) {
  return (
    <label class="field">
      <span class={hideLabel ? "visually-hidden" : undefined}>
        {label}
        {help && <small>{help}</small>}
      </span>
      <select onChange={(event) => onChange(choices[event.currentTarget.selectedIndex][0])}>
        {choices.map(([choice, text], i) => (
          <option key={i} selected={choice === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

type SwitchProps = Omit<SelectProps<boolean>, "choices"> & { disabled?: boolean };

export function Switch({ label, help, value, onChange, disabled }: SwitchProps) {
  return (
    <label class="field">
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const CLOCKS = [30, MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY];

export function ClockSelect(props: Pick<SelectProps<number | null>, "value" | "onChange">) {
  const choices = [...new Set([null, ...CLOCKS, props.value])].map(
    (seconds): [number | null, string] => [
      seconds,
      seconds ? (CLOCKS.includes(seconds) ? duration(seconds) : `${seconds} seconds`) : "No clock",
    ],
  );
  const help = "When it runs out, a bot minds the seat while others play on.";
  return <Select label="Time for each move" help={help} choices={choices} {...props} />;
}

export const BOTS: [string, string][] = [
  ["easy", "Easy bot"],
  ["normal", "Normal bot"],
  ["hard", "Hard bot"],
  ["random", "Random bot"],
];

/** The bar across the top of every page but the home page. */
export function TopBar({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <header class="top-bar">
      <a class="button bare" href={page()} aria-label="All games">
        <Icon name="back" size={16} />
        <img src={logo} alt="" width="26" height="26" />
      </a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
