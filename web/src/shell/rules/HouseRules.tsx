import { type ComponentType, createPortal } from "preact";
import { useState } from "preact/hooks";
import type { VariantDetails } from "../../kit/wire.gen";
import { api, sentence, unreachable } from "../api";
import { useLoaded } from "../loading";
import { useKeptRules } from "../player/keptRules";
import { toast } from "../toast";
import { Differences } from "./Differences";
import type { EditorProps } from "./Editor";
import { withLabels } from "./values";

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

/** What differs, and the editor: outside the set-up's form, so that Enter starts no game. */
export function HouseRules({ rules }: { rules: ReturnType<typeof useHouseRules> }) {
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
          House rules
          <small>Change any card or number. The game is then unrated.</small>
        </span>
        <button type="button" class="button" aria-label="Edit the house rules" onClick={edit}>
          Edit
        </button>
      </div>
      {rules.checked && <Differences game={rules.checked} />}
      {rules.problem && !Editor && (
        <p class="failure" role="alert">
          {withLabels(sentence(rules.problem))}
        </p>
      )}
      {rules.changed && (
        <button type="button" class="button" onClick={() => rules.onChange({})}>
          Play without them
        </button>
      )}
      {Editor && createPortal(<Editor {...rules} onClose={() => setEditor(null)} />, document.body)}
    </>
  );
}
