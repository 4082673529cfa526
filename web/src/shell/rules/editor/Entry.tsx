// One entry of the editor's list: a thing as its card, or a group of numbers with their controls.

import type { ComponentChildren } from "preact";
import { t } from "../../../kit/messages";
import { Confirm } from "../../Confirm";
import { type Artwork, CardFace } from "../cards/CardFace";
import { Fields } from "../controls/Fields";
import { same, type Table } from "../values";
import type { Drawn } from "./useDraft";

interface Props extends Artwork {
  thing: Drawn;
  /** Why the rules are refused, if this is to blame. */
  fault?: string;
  /** With no value, removes it. */
  onChange: (value?: Table) => void;
  onEdit: () => void;
  onCopy: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Entry({ thing, fault, onChange, onEdit, onCopy, children, ...artwork }: Props) {
  const { path, id, title, card, shape, value, shipped, copyable, removable } = thing;
  const changed = !same(value, shipped);
  const state = !value ? "removed" : shipped ? "changed" : "new";
  const tool = (action: "edit" | "copy" | "remove" | "reset", onClick: () => void) => (
    <button
      type="button"
      class={`button bare ${action}`}
      aria-label={t(`thing-${action}.spoken`, { name: title })}
      onClick={onClick}
    >
      {t(`thing-${action}`)}
    </button>
  );
  const tools = (
    <footer>
      {id && value && tool("edit", onEdit)}
      {children}
      {changed && shipped && tool("reset", () => onChange(shipped))}
      {copyable && value && tool("copy", onCopy)}
      {removable && value && shipped && tool("remove", () => onChange())}
      {removable && !shipped && (
        <Confirm
          action="discard-thing"
          about={title}
          class="bare"
          warning={t("thing-discard-warning", { name: title })}
          onConfirm={() => onChange()}
        />
      )}
    </footer>
  );
  if (!id)
    return (
      <li class="panel numbers" data-changed={changed ? "" : undefined}>
        <h3>{title}</h3>
        {value && <Fields name={title} {...{ path, shape, value, shipped, onChange }} />}
        {tools}
      </li>
    );
  return (
    <li id={`thing-${id}`} data-changed={changed ? "" : undefined} data-state={state}>
      <CardFace {...{ path, card }} {...artwork} badge={changed ? t(`card-${state}`) : undefined}>
        {fault && <p class="fault">{fault}</p>}
        {tools}
      </CardFace>
    </li>
  );
}
