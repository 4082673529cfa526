// One thing's controls, beside its card as they make it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../../kit";
import { t } from "../../../kit/messages";
import { Dialog } from "../../Dialog";
import { type Artwork, CardFace } from "../cards/CardFace";
import { useForm, useLabel } from "../controls/context";
import { Fault, showFault } from "../controls/Fault";
import { Fields } from "../controls/Fields";
import { IconPicker } from "../controls/IconPicker";
import { Line } from "../controls/inputs";
import { isWithin } from "../faults";
import { shapeOf } from "../shape";
import { put, same, type Table } from "../values";
import type { Drawn } from "./useDraft";

interface Props extends Artwork {
  game: string;
  thing: Drawn & { value: Table };
  onChange: (value: Table) => void;
  onClose: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Where a card is too long for its place, brings the paragraph that has just changed into sight. */
function useFollowing(paragraphs: string[]) {
  const frame = useRef<HTMLElement>(null);
  const before = useRef(paragraphs);
  useLayoutEffect(() => {
    const at = paragraphs.findIndex((text, i) => text !== before.current[i]);
    const changed = frame.current?.querySelectorAll(".card-words > p:not(.card-figures)")[at];
    before.current = paragraphs;
    if (!frame.current || !changed) return;
    const [outer, inner] = [frame.current, changed].map((each) => each.getBoundingClientRect());
    frame.current.scrollTop += Math.min(
      inner.top - outer.top,
      Math.max(0, inner.bottom - outer.bottom + 8),
    );
  });
  return frame;
}

export function Workshop({ game, thing, onChange, onClose, children, ...artwork }: Props) {
  const { path, group, title, card, shape, value, shipped } = thing;
  const { fault, palette } = useForm();
  const label = useLabel();
  const preview = useFollowing(card.paragraphs.map(say));
  // A plug-in's thing may lack these, or mean something else by them.
  const texts = ["name", "flavour"].filter((key) => shapeOf(shape, key).type === "string");
  const hasIcon = shapeOf(shape, "icon").enum?.includes(palette.icons[0].id);
  const write = (key: string) => (next?: string) => onChange(put(value, key, next || undefined));
  const line = (key: string, placeholder?: string) =>
    texts.includes(key) && (
      <div class="value line">
        <span>{label(key)}</span>
        <Line
          name={label(key)}
          path={`${path}.${key}`}
          shape={shapeOf(shape, key)}
          value={`${value[key] ?? ""}`}
          placeholder={placeholder}
          onChange={write(key)}
        />
        <Fault at={`${path}.${key}`} />
      </div>
    );
  const usualName = palette.cards[path]?.name;
  const own = fault && isWithin(fault.path, path);
  return (
    <Dialog title={label(group)} class={`wide workshop game-${game}`} onClose={onClose}>
      <div class="preview" data-stale={fault ? "" : undefined}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
        <section ref={preview} tabIndex={0} aria-label={t("workshop-preview")} aria-live="polite">
          <CardFace {...{ path, card }} {...artwork} />
        </section>
        {own && (
          <button type="button" class="button stale" onClick={showFault}>
            {t("workshop-stale")}
          </button>
        )}
        {fault && !own && (
          <p class="fault" role="alert">
            {fault.text}
          </p>
        )}
      </div>
      <div class="controls">
        <div class="fields">{line("name", usualName && say(usualName))}</div>
        <Fields
          name={title}
          {...{ path, shape, value, shipped, onChange }}
          omit={hasIcon ? [...texts, "icon"] : texts}
        />
        <div class="fields">{line("flavour")}</div>
        {hasIcon && (
          <IconPicker name={label("icon")} value={value.icon as string} onChange={write("icon")} />
        )}
        <div class="row">
          {children}
          {shipped && !same(value, shipped) && (
            <button type="button" class="button" onClick={() => onChange(shipped)}>
              {t("thing-reset")}
            </button>
          )}
          <button
            type="button"
            class="button primary"
            onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}
          >
            {t("workshop-done")}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
