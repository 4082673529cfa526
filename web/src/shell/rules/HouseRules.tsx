import { type ComponentType, createPortal } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../kit/messages";
import { useStored } from "../../kit/storage";
import type { GameDetails, SharedRuleSet, VariantDetails } from "../../kit/wire.gen";
import { page } from "../address";
import { api } from "../api";
import { Confirm } from "../Confirm";
import { loadCode } from "../games";
import { useLoaded } from "../loading";
import { useKeptRules } from "../player/keptRules";
import { toast } from "../toast";
import { Differences } from "./Differences";
import type { EditorProps } from "./Editor";
import { explained } from "./faults";
import { withoutHeadStart } from "./headStart";
import { about, apart, sorted } from "./modules";
import { naming } from "./naming";
import { RuleSets } from "./sets/RuleSets";
import { TrialList, TryAll } from "./trial/TrialList";
import type { Variant } from "./values";

const TYPING_MS = 350;

/**
 * A game's modules and house rules, which are kept from one table to the next. A `borrowed` set
 * stands in for them, at this table only.
 */
export function useHouseRules(info: GameDetails, borrowed: SharedRuleSet | null) {
  const { id: game, modules: known, added_by: addedBy } = info;
  const [stored, keep] = useKeptRules(game);
  const lent = useMemo(() => borrowed && apart(borrowed.variant), [borrowed]);
  const kept = useMemo(() => withoutHeadStart(info, lent?.rules ?? stored), [stored, lent]);
  const own = useStored<string[]>(`modules.${game}`, []);
  const forOnce = useState(lent?.modules ?? []);
  const [chosen, onModules] = lent ? forOnce : own;
  const now = useMemo(() => {
    const modules = Object.keys(known).filter((id) => chosen.includes(id));
    return { modules, ...sorted(kept, addedBy, modules) };
  }, [kept, chosen]);
  const { modules, active: variant } = now;
  const changed = Object.keys(variant).length > 0;
  const latest = useRef(now);
  latest.current = now;
  const [checked, problem] = useLoaded(now, async () => {
    if (changed) await new Promise((wake) => setTimeout(wake, TYPING_MS));
    if (!(changed || modules.length) || latest.current !== now) return null;
    return api<VariantDetails>(about(game, modules, "/variants"), { body: { variant } });
  });
  const onChange = (edited: Variant, on = modules) => {
    if (on !== modules) onModules(on);
    keep({ ...sorted(kept, addedBy, on).dormant, ...edited });
  };
  // Modules bring options and cards of their own, so a check made with others is of no use.
  const outdated = `${checked?.switched_on ?? []}` !== `${modules}`;
  const state = { game, modules, variant, changed, checked, outdated, problem, borrowed };
  return { ...state, onChange, onModules };
}

const spelt = ({ house_rules }: VariantDetails) =>
  Object.fromEntries(house_rules.map(({ path, value }) => [path, value])) as Variant;

interface Props {
  rules: ReturnType<typeof useHouseRules>;
  /** The shipped game's. */
  catalog: unknown;
}

/** What differs, and the editor: outside the set-up's form, so that Enter starts no game. */
export function HouseRules({ rules, catalog }: Props) {
  const [Editor, setEditor] = useState<ComponentType<EditorProps> | null>(null);
  const [listing, list] = useState(false);
  const { game, modules, variant, changed, checked, problem, borrowed } = rules;
  const edit = () =>
    loadCode(() => import("./Editor")).then((code) => setEditor(() => code.Editor), toast);
  return (
    <>
      <div class="field">
        <span>
          {t("house-rules")}
          <small>
            {borrowed ? t.rich("set-borrowed", {}, { name: borrowed.name }) : t("house-rules-help")}
          </small>
        </span>
        {borrowed ? (
          <a class="button" href={page(`new/${game}`)}>
            {t("set-own")}
          </a>
        ) : (
          <>
            <button type="button" class="button" onClick={() => list(true)}>
              {t("sets")}
            </button>
            <button
              type="button"
              class="button"
              aria-label={t("house-rules-edit-spoken")}
              onClick={edit}
            >
              {t("house-rules-edit")}
            </button>
          </>
        )}
      </div>
      {checked && !rules.outdated && <Differences game={checked} />}
      {problem && !Editor && (
        <p class="failure" role="alert">
          {explained(problem, naming(game, checked?.catalog, catalog))}
        </p>
      )}
      {changed && (
        <div class="row both">
          {!problem && <TryAll {...{ game, modules, variant }} />}
          {!borrowed && (
            <Confirm
              action="drop-rules"
              warning={t("house-rules-drop-warning")}
              onConfirm={() => rules.onChange({})}
            />
          )}
        </div>
      )}
      <TrialList {...{ game, modules, variant }} />
      {listing &&
        createPortal(
          <RuleSets
            {...rules}
            spelt={changed && checked ? spelt(checked) : {}}
            onClose={() => list(false)}
          />,
          document.body,
        )}
      {Editor && createPortal(<Editor {...rules} onClose={() => setEditor(null)} />, document.body)}
    </>
  );
}
