// The controls for values that are painted: a pattern, a map, and places on a board.

import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { say } from "../../../kit";
import { t } from "../../../kit/messages";
import { Borders } from "../cards/Diagram";
import { type Brush, type Canvas, shapeOf } from "../shape";
import { own, put, type Table } from "../values";
import { type Control, useForm, useLabel } from "./context";
import { Grid } from "./Grid";
import { OneOf, Whole } from "./inputs";
import { GAP, painted, resized, spread, touching, trimmed } from "./painting";

type Painted<Form, T> = Control<T> & { canvas: Extract<Canvas, { form: Form }> };

interface BrushesProps {
  brushes: { letter: string; colour?: string; text: string }[];
  held: string;
  onChange: (letter: string) => void;
}

function Brushes({ brushes, held, onChange }: BrushesProps) {
  const name = useId();
  return (
    <fieldset class="toggles brushes" aria-label={t("paint-with")}>
      {brushes.map(({ letter, colour, text }) => (
        <label key={letter} style={colour && { background: colour }}>
          <input
            type="radio"
            name={name}
            checked={letter === held}
            onChange={() => onChange(letter)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

const Painter = ({ help, children }: { help: string; children: ComponentChildren }) => (
  <div class="painter">
    {children}
    <small>{help}</small>
  </div>
);

/** A stroke may pass two squares before the page is drawn again. */
function useLatest<T>(value: T) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function Pattern({ name, value, canvas, onChange }: Painted<"pattern", string>) {
  const { brushes, width, height } = canvas;
  const label = useLabel();
  const [held, hold] = useState(brushes[0].letter);
  // It stays where it was painted, though the content has it without its margins.
  const [drawn, draw] = useState<string[]>();
  const rows = useLatest(drawn && trimmed(drawn) === value ? drawn : spread(value, width, height));
  const ink = useRef(held);
  const paint = (x: number, y: number, first: boolean) => {
    if (first) ink.current = rows.current[y][x] === held ? GAP : held;
    rows.current = painted(rows.current, x, y, ink.current);
    draw(rows.current);
    onChange(trimmed(rows.current));
  };
  const squareAt = (x: number, y: number) => {
    const brush = brushes.find(({ letter }) => letter === rows.current[y][x]);
    if (!brush) return { holds: t("paint-empty") };
    return { holds: label(brush.word), mark: label(brush.word), colour: brush.colour };
  };
  const named = brushes.map((brush) => ({ ...brush, text: label(brush.word) }));
  return (
    <Painter help={t("paint-pattern-help")}>
      <Brushes
        brushes={[...named, { letter: GAP, text: t("paint-erase") }]}
        held={held}
        onChange={hold}
      />
      <Grid {...{ name, width, height, squareAt }} onPaint={paint} />
    </Painter>
  );
}

/** Its value is the whole map: the rows at the key `at`, and each region's kind and rivers. */
export function Regions(props: Painted<"regions", Table> & { at: string; least?: number }) {
  const { name, path, shape, value: map, shipped, canvas, at, least = 1, onChange } = props;
  const label = useLabel();
  const rows = useLatest((map[at] as string[]).map((row) => row.toUpperCase().replaceAll(" ", "")));
  const kinds = map[canvas.kinds] as Record<string, string>;
  const regions = Object.keys(kinds).sort();
  const rivers = ((map[canvas.borders] ?? []) as string[]).map((pair) =>
    [...pair.toUpperCase()].sort().join(""),
  );
  const [held, hold] = useState(regions[0]);
  const [width, height] = [rows.current[0].length, rows.current.length];

  /** A river goes when its banks no longer touch. */
  const write = (next: string[], wet = rivers) => {
    rows.current = next;
    const flowing = touching(next, regions).filter((pair) => wet.includes(pair));
    const needed = flowing.length > 0 || own(shipped, canvas.borders) !== undefined;
    onChange(put(put(map, at, next), canvas.borders, needed ? flowing : undefined));
  };
  const ofRegion = (letter: string): Brush & { text: string } => ({
    letter,
    word: kinds[letter],
    colour: canvas.colours[kinds[letter]],
    text: t("paint-region", { region: letter, kind: label(kinds[letter]) }),
  });
  const brushes = [
    ...regions.map(ofRegion),
    ...canvas.brushes.map((brush) => ({ ...brush, text: label(brush.word) })),
  ];
  const squareAt = (x: number, y: number) => {
    const letter = rows.current[y][x];
    const { text = t("paint-empty"), colour } =
      brushes.find((each) => each.letter === letter) ?? {};
    return { holds: text, colour, mark: regions.includes(letter) ? letter : text[0].toLowerCase() };
  };
  const size = (
    side: "columns" | "rows",
    value: number,
    maximum: number,
    to: (n: number) => string[],
  ) => (
    <div class="value">
      <span>{t(`paint-${side}`)}</span>
      <Whole
        name={t("value-pair", { key: name, value: t(`paint-${side}`) })}
        path={`${path}.${side}`}
        shape={{ minimum: least, maximum }}
        value={value}
        onChange={(n) => Number.isInteger(n) && n >= least && n <= maximum && write(to(n))}
      />
    </div>
  );
  const toggled = (pair: string) =>
    rivers.includes(pair) ? rivers.filter((each) => each !== pair) : [...rivers, pair];

  return (
    <>
      <Painter help={t("paint-regions-help")}>
        <Brushes {...{ brushes, held }} onChange={hold} />
        <Grid
          {...{ name, width, height, squareAt }}
          onPaint={(x, y) => write(painted(rows.current, x, y, held))}
        >
          <Borders regions={rows.current.map((row) => [...row])} rivers={rivers} />
        </Grid>
      </Painter>
      <div class="fields map-settings">
        {size("columns", width, canvas.width, (n) => resized(rows.current, n, height))}
        {size("rows", height, canvas.height, (n) => resized(rows.current, width, n))}
        {regions.map((region) => (
          <div key={region} class="value">
            <span>{t("paint-region-name", { region })}</span>
            <OneOf
              name={t("value-pair", { key: name, value: t("paint-region-name", { region }) })}
              path={`${path}.${canvas.kinds}.${region}`}
              shape={shapeOf(shapeOf(shape, canvas.kinds), region)}
              value={kinds[region]}
              onChange={(kind) => onChange(put(map, canvas.kinds, { ...kinds, [region]: kind }))}
            />
          </div>
        ))}
        <div class="value nested">
          <span>{label(canvas.borders)}</span>
          <fieldset class="toggles" aria-label={label(canvas.borders)}>
            {touching(rows.current, regions).map((pair) => (
              <label key={pair}>
                <input
                  type="checkbox"
                  checked={rivers.includes(pair)}
                  onChange={() => write(rows.current, toggled(pair))}
                />
                {t("paint-between", { one: pair[0], other: pair[1] })}
              </label>
            ))}
          </fieldset>
        </div>
      </div>
    </>
  );
}

const tidied = (cells: unknown) => ((cells ?? []) as string[]).map((at) => at.replace(" ", ""));

export function Places({ name, path, value, canvas, onChange }: Painted<"places", string[]>) {
  const { names, content } = useForm();
  const { width, height, closed } = canvas;
  const [group, id, key] = path.split(".");
  const cells = tidied(value);
  const taken = new Map(
    Object.entries(content[group] as Table)
      .filter(([other]) => other !== id)
      .flatMap(([other, thing]) => tidied(own(thing, key)).map((at) => [at, other])),
  );
  const squareAt = (x: number, y: number) => {
    const other = taken.get(`${x},${y}`);
    if (cells.includes(`${x},${y}`))
      return { holds: t("paint-here"), mark: "★", colour: "#ffd43b" };
    if (other) return { holds: say(names.thing(other)), mark: "●", closed: true };
    return closed.includes(`${x},${y}`)
      ? { holds: t("paint-closed"), closed: true }
      : { holds: t("paint-empty") };
  };
  const toggle = (x: number, y: number) => {
    const at = `${x},${y}`;
    onChange(cells.includes(at) ? cells.filter((each) => each !== at) : [...cells, at]);
  };
  return (
    <Painter help={t("paint-places-help")}>
      <Grid {...{ name, width, height, squareAt }} onPaint={toggle} taps />
    </Painter>
  );
}
