import { type ComponentType, createPortal } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../kit/messages";
import { useStored } from "../../kit/storage";
import type { GameDetails, VariantDetails } from "../../kit/wire.gen";
import { api, sentence } from "../api";
import { loadCode } from "../games";
import { useLoaded } from "../loading";
import { useKeptRules } from "../player/keptRules";
import { toast } from "../toast";
import { Differences } from "./Differences";
import type { EditorProps } from "./Editor";
import { withoutHeadStart } from "./headStart";
import { about, sorted } from "./modules";
import { naming } from "./naming";
import type { Variant } from "./values";

const TYPING_MS = 350;

/** A game's modules and house rules, which are kept from one table to the next. */
export function useHouseRules(info: GameDetails) {
  const { id: game, modules: known, added_by: addedBy } = info;
  const [stored, keep] = useKeptRules(game);
  const kept = useMemo(() => withoutHeadStart(info, stored), [stored]);
  const [chosen, onModules] = useStored<string[]>(`modules.${game}`, []);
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
  return { game, modules, variant, changed, checked, outdated, problem, onChange, onModules };
}

interface Props {
  rules: ReturnType<typeof useHouseRules>;
  /** The shipped game's. */
  catalog: unknown;
}

/** What differs, and the editor: outside the set-up's form, so that Enter starts no game. */
export function HouseRules({ rules, catalog }: Props) {
  const [Editor, setEditor] = useState<ComponentType<EditorProps> | null>(null);
  const edit = () =>
    loadCode(() => import("./Editor")).then((code) => setEditor(() => code.Editor), toast);
  return (
    <>
      <div class="field">
        <span>
          {t("house-rules")}
          <small>{t("house-rules-help")}</small>
        </span>
        <button
          type="button"
          class="button"
          aria-label={t("house-rules-edit-spoken")}
          onClick={edit}
        >
          {t("house-rules-edit")}
        </button>
      </div>
      {rules.checked && !rules.outdated && <Differences game={rules.checked} />}
      {rules.problem && !Editor && (
        <p class="failure" role="alert">
          {naming(rules.game, rules.checked?.catalog, catalog).labelled(sentence(rules.problem))}
        </p>
      )}
      {rules.changed && (
        <button type="button" class="button" onClick={() => rules.onChange({})}>
          {t("house-rules-drop")}
        </button>
      )}
      {Editor && createPortal(<Editor {...rules} onClose={() => setEditor(null)} />, document.body)}
    </>
  );
}
