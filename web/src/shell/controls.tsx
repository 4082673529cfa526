import type { ComponentChildren } from "preact";
import { Icon } from "../kit";
import { t } from "../kit/messages";
import { page } from "./address";
import { LanguageSwitch } from "./LanguageSwitch";
import logo from "./logo.svg";
import { duration, inUnits } from "./time";

export type Choice<T> = [value: T, text: string, group?: string];

/** A list's options, under their groups' headings. */
export function grouped<T>(
  choices: Choice<T>[],
  option: (choice: Choice<T>, i: number) => ComponentChildren,
) {
  return [...new Set(choices.map(([, , group]) => group))].map((group) => {
    const options = choices.map((choice, i) => choice[2] === group && option(choice, i));
    return group ? (
      <optgroup key={group} label={group}>
        {options}
      </optgroup>
    ) : (
      options
    );
  });
}

interface SelectProps<T> {
  label: string;
  help?: string;
  value: T;
  /** Those of a group come together. */
  choices: Choice<T>[];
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
        {grouped(choices, ([choice, text], i) => (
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
      seconds
        ? CLOCKS.includes(seconds)
          ? duration(seconds)
          : inUnits(seconds, "second")
        : t("clock-none"),
    ],
  );
  const help = t("clock-help");
  return <Select label={t("clock-label")} help={help} choices={choices} {...props} />;
}

/** The bar across the top of every page but the home page. */
export function TopBar({
  title,
  children,
}: {
  title: ComponentChildren;
  children?: ComponentChildren;
}) {
  return (
    <header class="top-bar">
      <a class="button bare" href={page()} aria-label={t("all-games")}>
        <Icon name="back" size={16} />
        <img src={logo} alt="" width="26" height="26" />
      </a>
      <h1>{title}</h1>
      {children}
      <LanguageSwitch />
    </header>
  );
}
