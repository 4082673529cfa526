// An ability as a set of phrases. Which of them fit a moment is the server's to say.

import type { AbilityMoment, Phrase } from "../../../kit/wire.gen";
import { own, put, same, type Table } from "../values";

export const EFFECTS = ["gain", "lose", "steal", "change", "do"];
/** An ability has at most one phrase for each of these keys. */
export const SINGLE = ["do", "who", "per", "limit", "may"];

export function has(ability: Table, { key, word, written }: Phrase) {
  if (key === "per") return own(ability.per, "count") === word;
  if (SINGLE.includes(key)) return ability[key] === own(written, key);
  const [value, start] = [own(ability[key], word), own(own(written, key), word)];
  // A condition that is a switch has a phrase for each way.
  return key === "if" && typeof start === "boolean" ? value === start : value !== undefined;
}

export function without(ability: Table, { key, word }: Phrase): Table {
  if (SINGLE.includes(key)) return put(key === "do" ? put(ability, "with") : ability, key);
  const rest = put(ability[key] as Table, word);
  return put(ability, key, Object.keys(rest).length ? rest : undefined);
}

/** A price may take the place of a free choice, but not the other way about. */
const clash = (phrase: Phrase, there: Phrase) =>
  phrase.key === there.key
    ? SINGLE.includes(phrase.key) || phrase.word === there.word
    : phrase.key === "may" && there.key === "pay";

export class Composer {
  constructor(
    readonly phrases: Phrase[],
    readonly moments: AbilityMoment[],
  ) {}

  /** None if it is one that this thing cannot have. */
  momentOf = (ability: Table) => this.moments.find(({ when }) => when === (ability.when ?? null));

  partsOf = (ability: Table) => this.phrases.filter((phrase) => has(ability, phrase));

  private fitting = (ability: Table) =>
    this.momentOf(ability)?.phrases.map((n) => this.phrases[n]) ?? [];

  /** The phrases that could join it, or take the place of `old`. */
  open(ability: Table, old?: Phrase) {
    const others = this.partsOf(ability).filter((part) => part !== old);
    return this.fitting(ability).filter((phrase) => !others.some((other) => clash(phrase, other)));
  }

  /** What must come with a phrase, such as somebody to steal from. */
  private needs = (ability: Table, phrase: Phrase) =>
    (this.momentOf(ability)?.needs[this.phrases.indexOf(phrase)] ?? {}) as Table;

  /** With what its phrases need and it lacks. A price makes it a choice already. */
  private completed(ability: Table): Table {
    const needs = this.partsOf(ability).map((part) => this.needs(ability, part));
    const whole = Object.assign({}, ...needs, ability);
    return whole.pay ? put(whole, "may") : whole;
  }

  add(ability: Table, phrase: Phrase): Table {
    const { key } = phrase;
    const written = phrase.written as Table;
    if (SINGLE.includes(key)) return this.completed({ ...without(ability, phrase), ...written });
    const words = { ...(ability[key] as Table), ...(written[key] as Table) };
    return this.completed({ ...ability, [key]: words });
  }

  /** What came only for the old phrase's sake goes with it. */
  replace(ability: Table, old: Phrase, phrase: Phrase) {
    const brought = Object.entries(this.needs(ability, old));
    const rest = brought.reduce(
      (each, [key, value]) => (same(each[key], value) ? put(each, key) : each),
      without(ability, old),
    );
    return this.add(rest, phrase);
  }

  /** At another moment, it keeps what fits. If no effect does, it takes the plainest. */
  moved(ability: Table, when: string | null): Table {
    const there = put(ability, "when", when ?? undefined);
    const fitting = this.fitting(there);
    const kept = this.partsOf(there)
      .filter((part) => !fitting.includes(part))
      .reduce(without, there);
    const plainest = fitting.find(({ key }) => EFFECTS.includes(key));
    const idle = !EFFECTS.some((key) => kept[key]);
    return idle && plainest ? this.add(kept, plainest) : this.completed(kept);
  }

  /** A new one, at the same moment as `last`. */
  start = (last?: Table) => this.moved({}, ((last && this.momentOf(last)) ?? this.moments[0]).when);
}
