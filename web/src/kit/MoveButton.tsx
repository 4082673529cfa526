import type { ComponentChildren } from "preact";
import { useTable, withNames } from "./table";
import { type Target, useTarget } from "./target";

interface Props extends Target {
  children?: ComponentChildren;
  primary?: boolean;
  class?: string;
}

/** A button that is a target. Without children it shows its move's label. */
export function MoveButton({ children, primary, class: extra = "", ...what }: Props) {
  const { seats } = useTable();
  const { role: _, ...props } = useTarget()({ quiet: true, ...what });
  return (
    <button
      type="button"
      {...props}
      class={`button ${primary ? "primary" : ""} ${extra}`}
      aria-label={what.label && props["aria-label"]}
      aria-disabled={!what.plays && !what.pick}
    >
      {children ?? withNames(what.plays?.label ?? "", seats)}
    </button>
  );
}
