// What a value of the content may be: the part of JSON Schema that the games' shapes use.
import type { Value } from "./values";

export interface Brush {
  letter: string;
  word: string;
  colour: string;
}

/** A value that is painted, as `core/content/canvases.py` declares it. */
export type Canvas = { width: number; height: number } & (
  | { form: "pattern"; brushes: Brush[] }
  | {
      form: "regions";
      brushes: Brush[];
      colours: Record<string, string>;
      kinds: string;
      borders: string;
    }
  | { form: "places"; closed: string[] }
);

export interface Shape {
  type?: string;
  title?: string;
  /** In place of the word for its key. */
  label?: string;
  canvas?: Canvas;
  pattern?: string;
  examples?: string[];
  $ref?: string;
  $defs?: Record<string, Shape>;
  anyOf?: Shape[];
  default?: Value | null;
  enum?: string[];
  const?: string;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  items?: Shape;
  minItems?: number;
  maxItems?: number;
  minProperties?: number;
  maxProperties?: number;
  properties?: Record<string, Shape>;
  required?: string[];
  patternProperties?: Record<string, Shape>;
  additionalProperties?: Shape | boolean;
  propertyNames?: Shape;
}

/** The same with references followed, and with null no longer among the choices. */
export function resolved(shape: Shape, defs = shape.$defs ?? {}): Shape {
  const { $ref, anyOf, items, properties, patternProperties, additionalProperties, ...rest } =
    shape;
  const inner = $ref ? defs[$ref.split("/").at(-1) ?? ""] : anyOf?.find((s) => s.type !== "null");
  if (inner) return { ...resolved(inner, defs), ...rest };
  const entry = Object.values(patternProperties ?? {})[0] ?? additionalProperties;
  const fields = Object.entries(properties ?? {}).map(([key, s]) => [key, resolved(s, defs)]);
  return {
    ...rest,
    enum: rest.const === undefined ? rest.enum : [rest.const],
    items: items && resolved(items, defs),
    properties: properties && Object.fromEntries(fields),
    additionalProperties: typeof entry === "object" ? resolved(entry, defs) : undefined,
    propertyNames: rest.propertyNames && resolved(rest.propertyNames, defs),
  };
}

/** The shape of each entry, for a table whose keys are free. */
export const entries = (shape: Shape) => shape.additionalProperties as Shape | undefined;

export const shapeOf = (table: Shape, key: string) =>
  table.properties?.[key] ?? entries(table) ?? {};

export const isAbilities = (shape: Shape) => shape.items?.title === "Ability";

/** What a key that is left out stands for; nothing, if it is then simply not there. */
export function unwritten(shape: Shape): Value | undefined {
  if (isAbilities(shape)) return [];
  if (shape.default == null || shape.minItems) return undefined;
  return shape.type === "object" ? {} : shape.default;
}

/** A value to start from, when one is added: for a power, the least that does something. */
export function fresh(shape: Shape): Value {
  const { type, minimum = 0, maximum = 1, minItems = 0, items = {}, required = [] } = shape;
  if (shape.enum) return shape.enum[0];
  if (type === "integer") return Math.min(maximum, Math.max(minimum, 1));
  if (type === "boolean") return shape.default !== true;
  if (type === "array") return Array.from({ length: Math.max(1, minItems) }, () => fresh(items));
  if (type === "object")
    return Object.fromEntries(required.map((key) => [key, fresh(shapeOf(shape, key))]));
  return shape.examples?.[0] ?? "";
}
