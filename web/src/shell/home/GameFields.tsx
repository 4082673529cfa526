// The part of a set-up that is about the game: its expansions, options and house rules.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../kit";
import { t } from "../../kit/messages";
import type { GameDetails, OptionInfo, SharedRuleSet } from "../../kit/wire.gen";
import { Select, Switch } from "../controls";
import { wordFor, words } from "../games";
import { HouseRules, useHouseRules } from "../rules/HouseRules";
import { withModules } from "../rules/modules";
import { entryFor } from "../rules/things";
import { BenchContext, useTrials } from "../rules/trial/trials";

type Value = boolean | string | string[];

export function useGameChoices(
  game: GameDetails,
  players: number,
  borrowed: SharedRuleSet | null = null,
) {
  const [wanted, setWanted] = useState<Record<string, Value>>({});
  const rules = useHouseRules(game, borrowed);
  const { modules } = rules;
  const ruled = rules.checked ?? game;
  const offeredTo = (size: number) =>
    Object.entries(ruled.options).filter(([, option]) => option.players.includes(size));
  const optionsFor = (size: number) =>
    Object.fromEntries(offeredTo(size).map(([key, o]) => [key, settled(o, wanted[key])]));
  return {
    rules,
    ruled,
    players,
    offered: offeredTo(players),
    options: optionsFor(players),
    optionsFor,
    choose: (key: string, value: Value) => setWanted({ ...wanted, [key]: value }),
    variant: withModules(rules.variant, modules),
    unchecked: rules.outdated && !rules.problem,
  };
}

interface Props {
  game: GameDetails;
  choices: ReturnType<typeof useGameChoices>;
  /** The table's own settings. */
  children?: ComponentChildren;
}

export function GameFields({ game, choices, children }: Props) {
  const { rules, ruled, offered, options, optionsFor, choose } = choices;
  const sizes = game.players.filter((size) => size > 1);
  const bench = { ...useTrials(), sizes, players: Math.max(sizes[0], choices.players), optionsFor };
  const { modules, onModules } = rules;
  return (
    <section class="stack options">
      {Object.keys(game.modules).length > 0 && <h2>{t("modules")}</h2>}
      {Object.entries(game.modules).map(([id, { name, help }]) => (
        <Switch
          key={id}
          label={say(name)}
          help={say(help)}
          value={modules.includes(id)}
          onChange={(on) => onModules(on ? [...modules, id] : modules.filter((m) => m !== id))}
        />
      ))}
      <h2>{t("setup-options")}</h2>
      {offered.map(([key, option]) => (
        <OptionField
          key={key}
          option={option}
          choiceName={(id) => wordFor(game.id, "option", `${key}.${id}`) ?? words(id)}
          catalog={ruled.catalog}
          value={options[key]}
          onChange={(value) => choose(key, value)}
        />
      ))}
      {children}
      {game.has_content && (
        <BenchContext.Provider value={bench}>
          <HouseRules rules={rules} catalog={game.catalog} />
        </BenchContext.Provider>
      )}
    </section>
  );
}

/** House rules or a module's absence may since have removed what was chosen. */
function settled({ groups, values, default: usual }: OptionInfo, chosen: Value = usual): Value {
  if (!Array.isArray(chosen)) return values.includes(chosen) ? chosen : usual;
  return groups.map((group) => group.find((id) => chosen.includes(id)) ?? group[0]);
}

interface FieldProps {
  option: OptionInfo;
  choiceName: (id: string) => string;
  catalog: unknown;
  value: Value;
  onChange: (value: Value) => void;
}

function OptionField({ option, choiceName, catalog, value, onChange }: FieldProps) {
  const [label, help, groups] = [say(option.label), say(option.help), option.groups];
  if (typeof value === "boolean") return <Switch {...{ label, help, value, onChange }} />;
  const list = Array.isArray(value) ? value : groups.map((group) => group[0]);
  const choices = option.values.map((id): [Value, string] => [id, choiceName(`${id}`)]);
  if (groups.length) choices.push([list, t("setup-choose-each")]);
  return (
    <>
      <Select {...{ label, help, value, choices, onChange }} />
      {Array.isArray(value) && (
        <div class="row">
          {groups.map((group, i) => (
            <Select
              key={i}
              label={t("numbered", { name: label, number: i + 1 })}
              hideLabel
              value={list[i]}
              choices={group.map((id) => [id, say(entryFor(catalog, id)?.name ?? words(id))])}
              onChange={(id) => onChange(list.with(i, id))}
            />
          ))}
        </div>
      )}
    </>
  );
}
