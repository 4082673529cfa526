import { lines, tip } from "../../kit";
import { SiteArt } from "./sites";
import { Badge } from "./symbols";
import { Token } from "./tiles";
import type { Catalog } from "./types.gen";

const amount = (name: string, n: number) =>
  n > 0 && (
    <span key={name}>
      <Badge name={name} size={16} />
      {n}
    </span>
  );

/** What each kind of site costs and brings. */
export function Legend({ catalog }: { catalog: Catalog }) {
  return (
    <section class="rm-legend panel" aria-label="Sites">
      <div class="rm-legend-head" aria-hidden="true">
        <h2>Sites</h2>
        <span>Cost</span>
        <span>Score</span>
        <span>Yearly</span>
      </div>
      {Object.entries(catalog.sites).map(([kind, { name, terms, raid }]) => (
        <div
          key={kind}
          {...tip(
            raid
              ? lines(name, `Passive: ${terms.text}`, `Hostile: ${raid.text}`)
              : lines(name, terms.text),
          )}
        >
          <b>
            <Token size={28}>
              <SiteArt kind={kind} village={!!raid} scale={0.92} />
            </Token>
            {name}
          </b>
          <span>{Object.entries(terms.cost).map(([role, n]) => amount(role, n))}</span>
          <span>
            {amount(raid ? "passive" : "points", terms.points)}
            {raid && amount("hostile", raid.points)}
          </span>
          <span>{amount(raid ? "points" : "villagers", terms.yearly)}</span>
        </div>
      ))}
    </section>
  );
}
