import type { ComponentChildren } from "preact";
import { Icon } from "../../kit";
import { t } from "../../kit/messages";

interface Props {
  /** Its `panel-` message names it, and the button that closes it. */
  kind: "hint" | "lesson" | "news" | "task" | "verdict";
  title: ComponentChildren;
  onClose: () => void;
  children?: ComponentChildren;
  class?: string;
}

/** The frame of whatever the coach says. */
export function Panel({ kind, title, onClose, children, class: extra = "" }: Props) {
  return (
    <section class={`advice ${extra}`} aria-label={t(`panel-${kind}`)} aria-live="polite">
      <h2>{title}</h2>
      <button
        type="button"
        class="button bare"
        aria-label={t(`panel-${kind}.close`)}
        onClick={onClose}
      >
        <Icon name="close" size={16} />
      </button>
      {children}
    </section>
  );
}
