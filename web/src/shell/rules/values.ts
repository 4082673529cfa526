// A game's content: tables within tables, whose values have dotted paths.

export type Value = number | string | boolean | Value[] | Table;
export interface Table {
  [key: string]: Value;
}

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Changes by dotted path, as the server takes them; null removes. */
export type Variant = Record<string, Value | null>;

/** The order of a table's keys means nothing, in a list or out of one. */
export function same(one?: Value, other?: Value): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((each, i) => same(each, other[i]));
  if (isTable(one) && isTable(other))
    return Object.keys({ ...one, ...other }).every((key) => same(own(one, key), own(other, key)));
  return one === other;
}

/** A key is a person's word, and may be "constructor". */
export const own = (table: Value | undefined, key: string) =>
  isTable(table) && Object.hasOwn(table, key) ? table[key] : undefined;

/** The table with one value replaced, or taken out. */
export function put(table: Table, key: string, value?: Value): Table {
  const { [key]: _, ...rest } = table;
  return value === undefined ? rest : { ...table, [key]: value };
}

export function between(shipped: Table, edited: Table, prefix = ""): Variant {
  const changes = Object.keys({ ...shipped, ...edited }).map((key): Variant => {
    const [was, now] = [own(shipped, key), own(edited, key)];
    if (isTable(was) && isTable(now)) return between(was, now, `${prefix}${key}.`);
    return same(was, now) ? {} : { [prefix + key]: now ?? null };
  });
  return Object.assign({}, ...changes);
}

export const applied = (shipped: Table, variant: Variant) =>
  Object.entries(variant).reduce((table, [path, now]) => set(table, path.split("."), now), shipped);

function set(table: Table, [key, ...rest]: string[], value: Value | null): Table {
  const inner = own(table, key);
  return put(
    table,
    key,
    rest.length ? set(isTable(inner) ? inner : {}, rest, value) : (value ?? undefined),
  );
}
