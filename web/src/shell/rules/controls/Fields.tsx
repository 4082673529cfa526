// Controls for any table of the content, by its shape.

import { t } from "../../../kit/messages";
import { entries, fresh, isAbilities, type Shape, shapeOf, unwritten } from "../shape";
import { isTable, own, put, same, type Table, type Value } from "../values";
import { Abilities } from "./Abilities";
import { type Control, useLabel } from "./context";
import { Fault } from "./Fault";
import { Add, AnyOf, Flag, Line, MadeUp, OneOf, Remove, Whole } from "./inputs";
import { Pattern, Places, Regions } from "./painters";

interface Props extends Control<Table> {
  /** Keys that the caller has controls for. */
  omit?: string[];
}

export function Fields({ omit = [], ...table }: Props) {
  const { name, path, shape, value, shipped, onChange } = table;
  const label = useLabel();
  const known = shape.properties ? Object.keys(shape.properties) : shape.propertyNames?.enum;
  const painted = Object.values(shape.properties ?? {}).flatMap(({ canvas }) =>
    canvas?.form === "regions" ? [canvas.kinds, canvas.borders] : [],
  );
  const keys = [...new Set([...(known ?? []), ...Object.keys(value)])].filter(
    (key) => !omit.includes(key) && !painted.includes(key),
  );
  const standing = (key: string) => own(value, key) ?? unwritten(shapeOf(shape, key));
  const isWide = (key: string) =>
    typeof standing(key) === "object" || Boolean(shapeOf(shape, key).canvas);
  const present = keys
    .filter((key) => standing(key) !== undefined)
    .sort((a, b) => Number(isWide(a)) - Number(isWide(b)));
  const title = (key: string) => shapeOf(shape, key).label ?? label(key);
  const named = (key: string) => t("value-pair", { key: name, value: title(key) });

  /** A value that goes without saying is written only where the shipped game writes it. */
  const write = (key: string, next?: Value) => {
    const needless = own(shipped, key) === undefined && !shape.required?.includes(key);
    const usual = same(next, unwritten(shapeOf(shape, key)));
    onChange(put(value, key, needless && usual ? undefined : next));
  };

  const field = (key: string) => {
    const inner = shapeOf(shape, key);
    const [now, was] = [standing(key) as Value, own(shipped, key) ?? unwritten(inner)];
    const control = {
      name: named(key),
      path: `${path}.${key}`,
      shape: inner,
      shipped: shipped && was,
    };
    const optional = !shape.required?.includes(key) && unwritten(inner) === undefined;
    const { canvas } = inner;
    const changed = shipped !== undefined && !isTable(now) && !same(now, was);
    return (
      <div
        key={key}
        class={isWide(key) ? "value nested" : "value"}
        data-changed={changed ? "" : undefined}
      >
        <span>{title(key)}</span>
        {canvas?.form === "regions" ? (
          <Regions {...table} name={named(key)} {...{ canvas, at: key }} least={inner.minItems} />
        ) : (
          <Input {...control} value={now} onChange={(next) => write(key, next)} />
        )}
        {optional && <Remove name={named(key)} onClick={() => write(key)} />}
        {!isTable(now) && !holdsTables(inner) && <Fault at={control.path} />}
      </div>
    );
  };

  return (
    <div class="fields">
      <Fault at={path} unless={[...present, ...omit]} />
      {present.map(field)}
      <div class="adds">
        {keys
          .filter((key) => !present.includes(key))
          .map((key) => (
            <Add
              key={key}
              spoken={t("editor-add", { name: named(key) })}
              onClick={() => write(key, fresh(shapeOf(shape, key)))}
            >
              {title(key)}
            </Add>
          ))}
        {!known && entries(shape) && (
          <AddNamed name={name} add={(key) => write(key, fresh(shapeOf(shape, key)))} />
        )}
      </div>
    </div>
  );
}

const holdsTables = (shape: Shape) => shape.items?.type === "object";

export function Input(props: Control<Value>) {
  const { shape, value } = props;
  const { canvas } = shape;
  const as = <T,>() => props as unknown as Control<T>;
  if (canvas?.form === "pattern") return <Pattern {...as<string>()} canvas={canvas} />;
  if (canvas?.form === "places") return <Places {...as<string[]>()} canvas={canvas} />;
  if (isAbilities(shape)) return <Abilities {...as<Table[]>()} />;
  if (isTable(value)) return <Fields {...as<Table>()} />;
  if (shape.items?.enum) return <AnyOf {...as<string[]>()} value={[value].flat().map(String)} />;
  if (Array.isArray(value)) return <List {...as<Value[]>()} />;
  if (shape.enum) return <OneOf {...as<string>()} value={`${value}`} />;
  if (typeof value === "number") return <Whole {...as<number>()} />;
  if (typeof value === "boolean") return <Flag {...as<boolean>()} />;
  return shape.pattern ? <MadeUp {...as<string>()} /> : <Line {...as<string>()} />;
}

function List({ name, path, shape, value, onChange }: Control<Value[]>) {
  const { items = {}, minItems = 0, maxItems = Infinity } = shape;
  const tall = holdsTables(shape);
  const last = value.length - 1;
  return (
    <div class={tall ? "list tall" : "list"}>
      {tall && <Fault at={path} unless={Object.keys(value)} />}
      {value.map((item, at) => {
        const numbered = t("numbered", { name, number: at + 1 });
        return (
          <div key={at} class="item">
            <Input
              name={numbered}
              path={`${path}.${at}`}
              shape={items}
              value={item}
              onChange={(next) => onChange(value.with(at, next))}
            />
            {value.length > minItems && (tall || at === last) && (
              <Remove name={numbered} onClick={() => onChange(value.toSpliced(at, 1))} />
            )}
          </div>
        );
      })}
      {value.length < maxItems && (
        <Add
          spoken={t("editor-add-another.spoken", { name })}
          onClick={() => onChange([...value, tall || last < 0 ? fresh(items) : value[last]])}
        >
          {tall && t("editor-add-another")}
        </Add>
      )}
    </div>
  );
}

function AddNamed({ name, add }: { name: string; add: (key: string) => void }) {
  const take = ({ currentTarget: box }: { currentTarget: HTMLInputElement }) => {
    const key = box.value.trim().toLowerCase().replace(/\W+/g, "-");
    box.value = "";
    if (key) add(key);
  };
  return (
    <input
      aria-label={t("editor-add-another.spoken", { name })}
      placeholder={t("editor-add-another")}
      onChange={take}
    />
  );
}
