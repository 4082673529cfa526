// Inputs for any value of the content, by its shape.

import { useContext, useState } from "preact/hooks";
import { Icon, say } from "../../kit";
import { t } from "../../kit/messages";
import { Names } from "./naming";
import { entries, fresh, type Shape, shapeOf } from "./shape";
import { isTable, own, put, same, type Table, type Value } from "./values";

interface Props<T> {
  /** Says which value it is, to somebody who cannot see where it stands. */
  name: string;
  shape: Shape;
  value: T;
  shipped?: Value;
  onChange: (value: T) => void;
}

function useLabel() {
  const names = useContext(Names);
  return (key: string) => say(names.key(key));
}

export function Fields({ name, shape, value, shipped, onChange }: Props<Table>) {
  const label = useLabel();
  const keys = Object.keys(shape.properties ?? {});
  const present = [...new Set([...keys, ...Object.keys(value)])].filter((key) =>
    Object.hasOwn(value, key),
  );
  const known = shape.properties ? keys : shape.propertyNames?.enum;
  const add = (key: string) => onChange(put(value, key, fresh(shapeOf(shape, key))));
  return (
    <div class="fields">
      {present.map((key) => {
        const [now, was] = [value[key], own(shipped, key)];
        const inner = t("value-pair", { key: name, value: label(key) });
        return (
          <div
            key={key}
            class={`value ${typeof now === "object" ? "nested" : ""}`}
            data-changed={
              shipped !== undefined && !isTable(now) && !same(now, was) ? "" : undefined
            }
          >
            <span>{label(key)}</span>
            <Input
              name={inner}
              shape={shapeOf(shape, key)}
              value={now}
              shipped={was ?? (shipped && {})}
              onChange={(next) => onChange(put(value, key, next))}
            />
            {!shape.required?.includes(key) && (
              <Remove name={inner} onClick={() => onChange(put(value, key))} />
            )}
          </div>
        );
      })}
      {known ? (
        <AddKnown name={name} keys={known.filter((key) => !present.includes(key))} add={add} />
      ) : (
        entries(shape) && <AddNamed name={name} add={add} />
      )}
    </div>
  );
}

function Input(props: Props<Value>) {
  const { name, shape, value, onChange } = props;
  const label = useLabel();
  if (isTable(value)) return <Fields {...props} value={value} />;
  if (Array.isArray(value)) return <List {...props} value={value} />;
  if (typeof value === "number") return <Whole {...props} value={value} />;
  if (typeof value === "boolean")
    return (
      <input type="checkbox" aria-label={name} checked={value} onChange={() => onChange(!value)} />
    );
  if (shape.enum)
    return (
      <select aria-label={name} value={value} onChange={(e) => onChange(e.currentTarget.value)}>
        {shape.enum.map((choice) => (
          <option key={choice} value={choice}>
            {label(choice)}
          </option>
        ))}
      </select>
    );
  return (
    <input
      aria-label={name}
      maxLength={shape.maxLength}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** While the box is empty or holds only a minus sign, the last number stands. */
function Whole({ name, shape, value, onChange }: Props<number>) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="number"
      aria-label={name}
      min={shape.minimum}
      max={shape.maximum}
      value={typed ?? value}
      onBlur={() => setTyped(null)}
      onInput={({ currentTarget: box }) => {
        setTyped(box.value);
        if (!Number.isNaN(box.valueAsNumber)) onChange(box.valueAsNumber);
      }}
    />
  );
}

function List({ name, shape, value, onChange }: Props<Value[]>) {
  const { items = {}, minItems = 0, maxItems = Infinity } = shape;
  const tall = value.some((item) => typeof item === "object");
  const without = (at: number) => () => onChange(value.filter((_, i) => i !== at));
  const last = value.length - 1;
  return (
    <div class={`list ${tall ? "tall" : ""}`}>
      {value.map((item, at) => (
        <div key={at} class="item">
          <Input
            name={t("numbered", { name, number: at + 1 })}
            shape={items}
            value={item}
            onChange={(next) => onChange(value.with(at, next))}
          />
          {value.length > minItems && (tall || at === last) && (
            <Remove name={t("numbered", { name, number: at + 1 })} onClick={without(at)} />
          )}
        </div>
      ))}
      {value.length < maxItems && (
        <button
          type="button"
          class="button bare small"
          aria-label={t("editor-add-to", { name })}
          onClick={() =>
            onChange([...value, last < 0 || isTable(value[last]) ? fresh(items) : value[last]])
          }
        >
          <Icon name="plus" size={14} />
          {tall && t("editor-add-another")}
        </button>
      )}
    </div>
  );
}

const Remove = ({ name, onClick }: { name: string; onClick: () => void }) => (
  <button
    type="button"
    class="button bare small"
    aria-label={t("thing-remove.spoken", { name })}
    onClick={onClick}
  >
    <Icon name="close" size={12} />
  </button>
);

interface AddProps {
  name: string;
  add: (key: string) => void;
}

/** Its choices are drawn only when wanted: a deck of cards would have thousands. */
function AddKnown({ name, keys, add }: AddProps & { keys: string[] }) {
  const [wanted, want] = useState(false);
  const label = useLabel();
  if (!keys.length) return null;
  return (
    <select
      class="add"
      aria-label={t("editor-add-to", { name })}
      value=""
      onPointerEnter={() => want(true)}
      onFocus={() => want(true)}
      onChange={(event) => add(event.currentTarget.value)}
    >
      <option value="">{t("editor-add")}</option>
      {wanted &&
        keys.map((key) => (
          <option key={key} value={key}>
            {label(key)}
          </option>
        ))}
    </select>
  );
}

function AddNamed({ name, add }: AddProps) {
  const take = ({ currentTarget: box }: { currentTarget: HTMLInputElement }) => {
    const key = box.value.trim().toLowerCase().replace(/\W+/g, "-");
    box.value = "";
    if (key) add(key);
  };
  return (
    <input
      class="add"
      aria-label={t("editor-add-to", { name })}
      placeholder={t("editor-add")}
      onChange={take}
    />
  );
}
