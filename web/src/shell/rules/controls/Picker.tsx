import type { ComponentChildren } from "preact";
import { Icon } from "../../../kit";
import { t } from "../../../kit/messages";
import { type Choice, grouped } from "../../controls";

interface PickerProps<T> {
  id?: string;
  name: string;
  value?: T;
  choices: Choice<T>[];
  onChange: (value: T) => void;
  /** It is a button that adds one. */
  adds?: boolean;
  children: ComponentChildren;
}

/** The browser's own list, laid unseen over a text that can wrap. */
export function Picker<T>({ id, name, value, choices, onChange, adds, children }: PickerProps<T>) {
  const at = choices.findIndex(([choice]) => choice === value);
  return (
    <span class={adds ? "picker add" : "picker"}>
      {adds && <Icon name="plus" size={13} />}
      <span aria-hidden="true">{children}</span>
      <select
        id={id}
        aria-label={name}
        value={at}
        onChange={(event) => onChange(choices[Number(event.currentTarget.value)][0])}
      >
        {at < 0 && (
          <option value={-1} disabled>
            {t("ability-choose")}
          </option>
        )}
        {grouped(choices, ([, text], i) => (
          <option key={i} value={i}>
            {text}
          </option>
        ))}
      </select>
    </span>
  );
}
