import type { ComponentChildren } from "preact";
import { Icon } from "../kit";
import { page } from "./address";
import logo from "./logo.svg";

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
        {choices.map(([choice, text]) => (
          <option key={text} selected={choice === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({ label, help, value, onChange }: Omit<SelectProps<boolean>, "choices">) {
  return (
    <label class="field">
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

const CLOCKS: [number | null, string][] = [
  [null, "No clock"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [120, "2 minutes"],
  [300, "5 minutes"],
];

export function ClockSelect(props: Pick<SelectProps<number | null>, "value" | "onChange">) {
  const listed = CLOCKS.some(([seconds]) => seconds === props.value);
  const choices: typeof CLOCKS = listed
    ? CLOCKS
    : [...CLOCKS, [props.value, `${props.value} seconds`]];
  const help = "When it runs out, a bot minds the seat.";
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
