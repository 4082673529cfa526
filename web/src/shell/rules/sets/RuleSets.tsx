// The sets of house rules that a player keeps on the server by name.

import { useState } from "preact/hooks";
import { t } from "../../../kit/messages";
import type { RuleSet, SharedRuleSet } from "../../../kit/wire.gen";
import { api, sentence } from "../../api";
import { Confirm } from "../../Confirm";
import { Dialog } from "../../Dialog";
import { Failure, useLoaded } from "../../loading";
import { ensurePlayer } from "../../player/me";
import { Share } from "../../Share";
import { ago } from "../../time";
import { apart, withModules } from "../modules";
import { same, type Table, type Variant } from "../values";
import { LONGEST_NAME, mySets, named } from "./sets";
import "./sets.css";

interface Props {
  game: string;
  modules: string[];
  variant: Variant;
  changed: boolean;
  /** The present rules as the server writes them, once it has checked them. */
  spelt: Variant;
  onChange: (variant: Variant, modules: string[]) => void;
  onClose: () => void;
}

export function RuleSets({ game, modules, variant, changed, spelt, onChange, onClose }: Props) {
  const [sets, error, reload] = useLoaded(game, () => mySets(game));
  const [name, setName] = useState("");
  const [shared, setShared] = useState<SharedRuleSet>();
  const [failure, fail] = useState<string>();
  const now = withModules(variant, modules);
  const inUse = (set: RuleSet) => same(set.variant as Table, withModules(spelt, modules) as Table);
  const attempt = (action: () => Promise<unknown>) => {
    fail(undefined);
    return action().then(reload, (error) => fail(sentence(error)));
  };
  const namesake = named(sets ?? [], name);
  const save = () =>
    attempt(async () => {
      await ensurePlayer();
      if (namesake) await api(`/me/rule-sets/${namesake.id}`, { body: { variant: now } });
      else await api("/me/rule-sets", { body: { game, name, variant: now } });
      setName("");
    });
  const use = (set: RuleSet) => {
    const { rules, modules } = apart(set.variant);
    onChange(rules, modules);
    onClose();
  };
  const tool = (label: string, set: RuleSet, onClick: () => void) => (
    <button
      type="button"
      class="button"
      aria-label={t("named-action", { action: label, name: set.name })}
      onClick={onClick}
    >
      {label}
    </button>
  );

  return (
    <Dialog title={t("sets-title")} class="rule-sets" onClose={onClose}>
      <div class="stack">
        {Object.keys(now).length ? (
          <form
            class="share"
            onSubmit={(event) => {
              event.preventDefault();
              if (namesake) event.currentTarget.querySelector("button")?.click();
              else save();
            }}
          >
            <input
              required
              aria-label={t("sets-name")}
              placeholder={t("sets-name")}
              maxLength={LONGEST_NAME}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
            {namesake ? (
              <Confirm
                action="replace-set"
                class="primary"
                warning={t("sets-replace-warning", { name: namesake.name })}
                onConfirm={save}
              />
            ) : (
              <button type="submit" class="button primary">
                {t("sets-save")}
              </button>
            )}
          </form>
        ) : (
          <p>{t("sets-nothing")}</p>
        )}
        <Failure error={error} retry={reload} />
        {failure && (
          <p class="failure" role="alert">
            {failure}
          </p>
        )}
        {sets?.length === 0 && <p>{t("sets-none")}</p>}
        <ul class="stack">
          {sets?.map((set) => (
            <li key={set.id} class="stack">
              <div class="row">
                <b>
                  <bdi translate={false}>{set.name}</bdi>
                  <small>
                    {inUse(set) ? t("sets-in-use") : t("sets-saved", { when: ago(set.saved_at) })}
                  </small>
                </b>
                {inUse(set) ? null : changed && !sets.some(inUse) ? (
                  <Confirm
                    action="open-set"
                    about={set.name}
                    warning={t("sets-open-warning")}
                    onConfirm={() => use(set)}
                  />
                ) : (
                  tool(t("sets-open"), set, () => use(set))
                )}
                {tool(t("sets-share"), set, () =>
                  attempt(() => api<SharedRuleSet>(`/rule-sets/${set.id}`).then(setShared)),
                )}
                <Confirm
                  action="delete-set"
                  about={set.name}
                  warning={t("sets-delete-warning")}
                  onConfirm={() =>
                    attempt(() => api(`/me/rule-sets/${set.id}`, { method: "DELETE" }))
                  }
                />
              </div>
              {shared?.id === set.id && (
                <>
                  <Share label={t("sets-link", { name: set.name })} url={shared.url} />
                  <small>{t("sets-link-help")}</small>
                </>
              )}
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
