// A thing's abilities, each put together from the phrases that fit its moment.

import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { say } from "../../../kit";
import { type Text, t } from "../../../kit/messages";
import type { Phrase } from "../../../kit/wire.gen";
import type { Choice } from "../../controls";
import { wordFor } from "../../games";
import { type Shape, shapeOf } from "../shape";
import { own, put, same, type Table, type Value } from "../values";
import { Composer, EFFECTS, SINGLE, without } from "./composing";
import { type Control, useForm, useLabel } from "./context";
import { Fault } from "./Fault";
import { Fields, Input } from "./Fields";
import { Add, Remove } from "./inputs";
import { Picker } from "./Picker";

/** The lines of the form, each with the keys of the phrases that go on it. */
const LINES = {
  if: ["if"],
  pay: ["pay", "may"],
  what: EFFECTS,
  who: ["who"],
  per: ["per"],
  limit: ["limit"],
};
type LineId = keyof typeof LINES;
const SCALES = ["every", "most"];

const capital = (clause: Text) => t("ability-phrase", { clause });

export function Abilities({ name, path, shape, value, onChange }: Control<Table[]>) {
  const { palette } = useForm();
  const [group] = path.split(".");
  const composer = useMemo(
    () => new Composer(palette.phrases, palette.moments[group] ?? []),
    [palette, group],
  );
  return (
    <div class="abilities">
      <Fault at={path} unless={Object.keys(value)} />
      {value.map((ability, at) => (
        <Ability
          key={`${at} of ${value.length}`}
          name={t("numbered", { name, number: at + 1 })}
          path={`${path}.${at}`}
          shape={shape.items as Shape}
          value={ability}
          composer={composer}
          onChange={(next) => onChange(value.with(at, next))}
          onRemove={() => onChange(value.toSpliced(at, 1))}
        />
      ))}
      {value.length < (shape.maxItems ?? Infinity) && (
        <Add
          spoken={t("ability-add.spoken", { name })}
          onClick={() => onChange([...value, composer.start(value.at(-1))])}
        >
          {t("ability-add")}
        </Add>
      )}
    </div>
  );
}

interface Props extends Control<Table> {
  composer: Composer;
  onRemove: () => void;
}

function Ability({ composer, onRemove, ...control }: Props) {
  const { name, path, value: ability } = control;
  const label = useLabel();
  const id = useId();
  const idOf = (phrase: Phrase) => `${id}-${composer.phrases.indexOf(phrase)}`;
  const parts = composer.partsOf(ability);

  // While only the moment changes, nothing is lost: what did not fit one comes back at the next.
  const unmoved = useRef<{ from: Table; to: Table }>(null);
  const move = (when: string | null) => {
    const from =
      unmoved.current && same(unmoved.current.to, ability) ? unmoved.current.from : ability;
    unmoved.current = { from, to: composer.moved(from, when) };
    control.onChange(unmoved.current.to);
  };
  // A phrase has its own place among the lines, and the focus follows it there.
  const chosen = useRef<string>(null);
  useLayoutEffect(() => {
    document.getElementById(chosen.current ?? "")?.focus();
    chosen.current = null;
  });
  const choose = (phrase: Phrase, old?: Phrase) => {
    chosen.current = idOf(phrase);
    control.onChange(old ? composer.replace(ability, old, phrase) : composer.add(ability, phrase));
  };
  const remove = (phrase: Phrase) => {
    chosen.current = id;
    control.onChange(without(ability, phrase));
  };

  const open = (line: LineId, old?: Phrase) =>
    composer.open(ability, old).filter(({ key }) => LINES[line].includes(key));
  const choices = (phrases: Phrase[]): Choice<Phrase>[] =>
    phrases.map((phrase) => [
      phrase,
      capital(phrase.text),
      EFFECTS.includes(phrase.key) ? label(phrase.key) : undefined,
    ]);
  const named = (line: LineId | "when") =>
    t("value-pair", { key: name, value: t(`ability-line-${line}`) });
  const lines = Object.keys(LINES) as LineId[];
  const moment = composer.momentOf(ability);

  return (
    <fieldset class="ability" aria-label={name}>
      <div class="ability-line">
        <span>{t("ability-line-when")}</span>
        <div class="part">
          <Picker
            id={id}
            name={named("when")}
            value={moment}
            choices={composer.moments.map((each) => [each, capital(each.text)])}
            onChange={({ when }) => move(when)}
          >
            {moment ? capital(moment.text) : label(`${ability.when}`)}
          </Picker>
          <Remove name={name} onClick={onRemove} />
        </div>
      </div>
      {lines.map((line) => {
        const there = parts.filter(({ key }) => LINES[line].includes(key));
        return (
          there.length > 0 && (
            <div key={line} class="ability-line">
              <span>{t(`ability-line-${line}`)}</span>
              {there.map((part, at) => (
                <Part
                  key={idOf(part)}
                  {...control}
                  name={at ? t("numbered", { name: named(line), number: at + 1 }) : named(line)}
                  id={idOf(part)}
                  phrase={part}
                  choices={choices([...new Set([...open(line, part), part])])}
                  onChoose={(phrase) => choose(phrase, part)}
                  onRemove={() => remove(part)}
                />
              ))}
            </div>
          )
        );
      })}
      <Fault at={path} unless={parts.flatMap(pathsWithin)} />
      <div class="adds">
        {lines.map(
          (line) =>
            open(line).length > 0 && (
              <Picker
                key={line}
                name={t("editor-add", { name: named(line) })}
                choices={choices(open(line))}
                onChange={(phrase) => choose(phrase)}
                adds
              >
                {t(`ability-line-${line}`)}
              </Picker>
            ),
        )}
      </div>
    </fieldset>
  );
}

/** Where a phrase keeps the values that have controls of their own. */
const pathsWithin = ({ key, word }: Phrase) =>
  key === "do" ? ["with"] : key === "per" ? [key] : SINGLE.includes(key) ? [] : [`${key}.${word}`];

interface PartProps extends Control<Table> {
  id: string;
  phrase: Phrase;
  choices: Choice<Phrase>[];
  onChoose: (phrase: Phrase) => void;
  onRemove: () => void;
}

/** One phrase of an ability, with its value or its details. */
function Part({ id, phrase, choices, onChoose, onRemove, ...control }: PartProps) {
  const { name, path, shape, value: ability, onChange } = control;
  const { key, word, text } = phrase;
  const value = SINGLE.includes(key) ? undefined : own(ability[key], word);
  const inPhrase = value === true || (value === false && key === "if");
  const at = `${path}.${key}.${word}`;
  const write = (next: Value) =>
    onChange(put(ability, key, put(ability[key] as Table, word, next)));
  return (
    <div class="part">
      <Picker {...{ id, name, choices }} value={phrase} onChange={onChoose}>
        {capital(text)}
      </Picker>
      {value !== undefined && !inPhrase && (
        <Input
          name={t("value-pair", { key: name, value: say(text) })}
          path={at}
          shape={shapeOf(shapeOf(shape, key), word)}
          value={value}
          onChange={write}
        />
      )}
      <Remove name={name} onClick={onRemove} />
      {value !== undefined && <Fault at={at} />}
      {(key === "do" || key === "per") && <Details {...control} phrase={phrase} />}
    </div>
  );
}

/** What an action or a count takes: a face, a place. */
function Details({ phrase, ...control }: Control<Table> & { phrase: Phrase }) {
  const { name, path, shape, value: ability, onChange } = control;
  const counts = phrase.key === "per";
  const key = counts ? "per" : "with";
  const all = shapeOf(shape, key);
  const properties = Object.fromEntries([
    ...phrase.details.map((detail) => [detail, shapeOf(all, detail)]),
    // A game may have other uses for these words.
    ...(counts ? SCALES : []).map((each) => [
      each,
      { ...shapeOf(all, each), label: wordFor("gamenight", "field", each) },
    ]),
  ]);
  return (
    <Fields
      name={name}
      path={`${path}.${key}`}
      shape={{ properties, required: Object.keys(own(phrase.written as Table, key) ?? {}) }}
      omit={["count"]}
      value={(ability[key] ?? {}) as Table}
      onChange={(next) => onChange(put(ability, key, Object.keys(next).length ? next : undefined))}
    />
  );
}
