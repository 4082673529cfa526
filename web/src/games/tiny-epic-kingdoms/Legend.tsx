import { lines, tip } from "../../kit";
import { Good } from "./art";
import { YIELDS } from "./Landscape";
import type { Catalog } from "./types.gen";
import { t } from "./words";

/** What each terrain gives. It shows where the desk has room to spare. */
export function Legend({ catalog }: { catalog: Catalog }) {
  return (
    <ul class="tek-legend">
      {Object.entries(catalog.terrains).map(([id, { name, text }]) => (
        <li key={id}>
          <svg class="tek-icon" viewBox="0 0 36 26" width="36" height="26" aria-hidden="true">
            <rect class={`tek-ground ${id}`} x="1" y="1" width="34" height="24" rx="7" />
            <Good name={YIELDS[id]} size={18} x={9} y={4} />
          </svg>
          <p>{t.rich("legend-terrain", {}, { name, text })}</p>
        </li>
      ))}
      <li class="tek-note">
        <span {...tip(lines(...catalog.fine_print))}>{t("legend-more")}</span>
      </li>
    </ul>
  );
}
