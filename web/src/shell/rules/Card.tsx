import type { ComponentChildren } from "preact";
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
  const tool = (action: string, onClick: () => void) => (
    <button type="button" class="button bare" aria-label={`${action} ${title}`} onClick={onClick}>
      {action}
    </button>
  );
  return (
    <li id={id && `thing-${id}`} class="panel" data-changed={changed ? "" : undefined}>
      <header>
        {value && <span class="face">{children}</span>}
        <div>
          <h3>{value ? <bdi>{title}</bdi> : <s>{title}</s>}</h3>
          <small>{value ? text : "Removed."}</small>
        </div>
      </header>
      {value && <Fields name={title} {...{ shape, value, shipped, onChange }} />}
      <footer>
        {changed && shipped && tool("Reset", () => onChange(shipped))}
        {copyable && value && tool("Copy", onCopy)}
        {removable && value && tool("Remove", () => onChange())}
      </footer>
    </li>
  );
}
