import type { ComponentChildren } from "preact";
import { Icon } from "../../kit";

interface Props {
  name: string;
  title: ComponentChildren;
  onClose: () => void;
  children?: ComponentChildren;
  class?: string;
}

/** The frame of whatever the coach says. */
export function Panel({ name, title, onClose, children, class: extra = "" }: Props) {
  return (
    <section class={`advice ${extra}`} aria-label={name}>
      <h2 aria-live="polite">{title}</h2>
      <button
        type="button"
        class="button bare"
        aria-label={`Close the ${name.toLowerCase()}`}
        onClick={onClose}
      >
        <Icon name="close" size={16} />
      </button>
      {children}
    </section>
  );
}
