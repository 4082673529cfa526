import type { ComponentChildren } from "preact";
import type { Legal } from "./game";
import { t } from "./messages";
import { useTarget } from "./target";

export interface Tab<Id> {
  id: Id;
  label: ComponentChildren;
  /** The moves that are made on its pane. While another is shown, it glows for them. */
  moves?: Legal[];
  /** The spots and anchors on its pane. It stands in for them while they are out of sight. */
  holds?: string;
}

interface Props<Id> {
  tabs: Tab<Id>[];
  shown: Id;
  show: (id: Id) => void;
}

/** For a screen with room for one pane of a table at a time. The game's styles hide the others. */
export function Tabs<Id extends string | number>({ tabs, shown, show }: Props<Id>) {
  const target = useTarget();
  return (
    <nav class="tabs" aria-label={t("tabs")}>
      {tabs.map(({ id, label, moves = [], holds }) => {
        const selected = id === shown;
        const [toward, standsFor] = selected ? [[]] : [moves, holds];
        const quiet = toward.length === 0;
        return (
          <span
            key={id}
            data-spot={standsFor}
            data-anchor={standsFor}
            {...target({ pick: () => show(id), toward, selected, quiet, rapid: true })}
          >
            {label}
          </span>
        );
      })}
    </nav>
  );
}
