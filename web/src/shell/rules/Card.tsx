import type { ComponentChildren } from "preact";
import { t } from "../../kit/messages";
import { Fields } from "./Fields";
import type { Thing } from "./things";
import { same, type Table } from "./values";

interface Props extends Thing {
  title: string;
  text?: string;
  /** Its picture. */
  children: ComponentChildren;
  /** With no value, removes it. */
  onChange: (value?: Table) => void;
  onCopy: () => void;
}

export function Card({
  id,
  shape,
  value,
  shipped,
  copyable,
  removable,
  title,
  text,
  children,
  onChange,
  onCopy,
}: Props) {
  const changed = !same(value, shipped);
  const tool = (action: "copy" | "remove" | "reset", onClick: () => void) => (
    <button
      type="button"
      class="button bare"
      aria-label={t(`thing-${action}.spoken`, { name: title })}
      onClick={onClick}
    >
      {t(`thing-${action}`)}
    </button>
  );
  return (
    <li id={id && `thing-${id}`} class="panel" data-changed={changed ? "" : undefined}>
      <header>
        {value && <span class="face">{children}</span>}
        <div>
          <h3>{value ? <bdi translate={Boolean(shipped)}>{title}</bdi> : <s>{title}</s>}</h3>
          <small>{value ? text : t("thing-removed")}</small>
        </div>
      </header>
      {value && <Fields name={title} {...{ shape, value, shipped, onChange }} />}
      <footer>
        {changed && shipped && tool("reset", () => onChange(shipped))}
        {copyable && value && tool("copy", onCopy)}
        {removable && value && tool("remove", () => onChange())}
      </footer>
    </li>
  );
}
