// The controls for single values.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, RAPID, say } from "../../../kit";
import { t } from "../../../kit/messages";
import { wordsInUse } from "../things";
import { type Control, useForm, useLabel } from "./context";
import { useInvalid } from "./Fault";

/** While the box is empty or holds only a minus sign, the last number stands. */
export function Whole({ name, path, shape, value, onChange }: Control<number>) {
  const [typed, setTyped] = useState<string | null>(null);
  const { minimum = -Infinity, maximum = Infinity } = shape;
  // The arrow keys do the same, so these are no stops for a keyboard.
  const step = (by: number) => {
    const next = Math.min(maximum, Math.max(minimum, Math.round(value) + by));
    return (
      <button
        type="button"
        tabIndex={-1}
        {...RAPID}
        aria-label={t(by > 0 ? "editor-raise" : "editor-lower", { name })}
        disabled={next === value}
        onClick={() => onChange(next)}
      >
        <Icon name={by > 0 ? "plus" : "minus"} size={14} />
      </button>
    );
  };
  return (
    <span class="stepper">
      {step(-1)}
      <input
        type="number"
        inputMode={minimum < 0 ? undefined : "numeric"}
        aria-label={name}
        {...useInvalid(path)}
        min={shape.minimum}
        max={shape.maximum}
        value={typed ?? value}
        onBlur={() => setTyped(null)}
        onInput={({ currentTarget: box }) => {
          setTyped(box.value);
          if (!Number.isNaN(box.valueAsNumber)) onChange(box.valueAsNumber);
        }}
      />
      {step(1)}
    </span>
  );
}

export function Flag({ name, path, value, onChange }: Control<boolean>) {
  return (
    <input
      type="checkbox"
      aria-label={name}
      {...useInvalid(path)}
      checked={value}
      onChange={() => onChange(!value)}
    />
  );
}

export function Line(props: Control<string> & { placeholder?: string }) {
  const { name, path, shape, value, placeholder, onChange } = props;
  return (
    <input
      dir="auto"
      aria-label={name}
      {...useInvalid(path)}
      {...{ value, placeholder }}
      maxLength={shape.maxLength}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function OneOf(props: Control<string> & { choices?: [value: string, text: string][] }) {
  const { name, path, shape, value, onChange } = props;
  const label = useLabel();
  const choices = props.choices ?? shape.enum?.map((choice) => [choice, label(choice)]);
  return (
    <select
      aria-label={name}
      {...useInvalid(path)}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {choices?.map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A word that the content makes up, such as an enemy's kind: one in use, or one of its own. */
export function MadeUp(props: Control<string>) {
  const { names, palette, content, shape } = useForm();
  const [group, id, ...keys] = props.path.split(".");
  const users = wordsInUse(shape, content);
  const offered = [props.value, ...(props.shape.examples ?? []), ...users.keys()];
  const text = (word: string) => {
    const others = users.get(word)?.filter((path) => path !== `${group}.${id}`) ?? [];
    const known = names.known(word);
    if (word === id) return t("editor-own-word");
    return say(known ?? palette.cards[others[0] ?? `${group}.${id}`]?.name ?? names.key(word));
  };
  const words = new Set(keys.length === 1 ? [id, ...offered.slice(1), props.value] : offered);
  return <OneOf {...props} choices={[...words].map((word) => [word, text(word)])} />;
}

/** One or more of some choices. */
export function AnyOf({ name, shape, value, onChange }: Control<string[]>) {
  const label = useLabel();
  const choices = shape.items?.enum ?? [];
  const toggled = (choice: string) =>
    choices.filter((each) => value.includes(each) !== (each === choice));
  return (
    <fieldset class="toggles" aria-label={name}>
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="checkbox"
            checked={value.includes(choice)}
            onChange={() => onChange(toggled(choice))}
          />
          {label(choice)}
        </label>
      ))}
    </fieldset>
  );
}

export const Remove = ({ name, onClick }: { name: string; onClick: () => void }) => (
  <button
    type="button"
    class="button bare remove"
    aria-label={t("thing-remove.spoken", { name })}
    onClick={onClick}
  >
    <Icon name="close" size={14} />
  </button>
);

interface AddProps {
  spoken: string;
  onClick: () => void;
  children?: ComponentChildren;
}

export const Add = ({ spoken, onClick, children }: AddProps) => (
  <button type="button" class="add" aria-label={spoken} onClick={onClick}>
    <Icon name="plus" size={13} />
    {children}
  </button>
);
