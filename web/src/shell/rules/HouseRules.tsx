import { type ComponentType, createPortal } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../kit/messages";
import type { VariantDetails } from "../../kit/wire.gen";
import { api, sentence, unreachable } from "../api";
import { useLoaded } from "../loading";
import { useKeptRules } from "../player/keptRules";
import { toast } from "../toast";
import { Differences } from "./Differences";
import type { EditorProps } from "./Editor";
import { naming } from "./naming";

const TYPING_MS = 350;

/** A game's house rules, which are kept from one table to the next. */
export function useHouseRules(game: string) {
  const [variant, setVariant] = useKeptRules(game);
  const changed = Object.keys(variant).length > 0;
  const [latest] = useState({ variant });
  latest.variant = variant;
  const [checked, problem] = useLoaded(variant, async () => {
    if (changed) await new Promise((wake) => setTimeout(wake, TYPING_MS));
    if (!changed || latest.variant !== variant) return null;
    return api<VariantDetails>(`/games/${game}/variants`, { body: { variant } });
  });
  return { game, variant, changed, checked, problem, onChange: setVariant };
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
    import("./Editor").then(
      (code) => setEditor(() => code.Editor),
      () => toast(unreachable()),
    );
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
      {rules.checked && <Differences game={rules.checked} />}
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
