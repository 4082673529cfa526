import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import { t } from "./messages";

interface Props {
  title: string;
  children: ComponentChildren;
  /** For a sheet that is only looked at. */
  onClose?: () => void;
}

/** A choice or a closer look that floats over the foot of the table, leaving the board in sight. */
export function Sheet({ title, children, onClose }: Props) {
  return (
    <section class="sheet" aria-label={title} data-spot="sheet">
      <header>
        <h2>{title}</h2>
        {onClose && (
          <button type="button" class="button bare" aria-label={t("close")} onClick={onClose}>
            <Icon name="close" />
          </button>
        )}
      </header>
      <div class="sheet-choices">{children}</div>
    </section>
  );
}
