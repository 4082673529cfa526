import { lines, say, tip } from "../../kit";
import { SiteArt } from "./sites";
import { ways } from "./standing";
import { Badge } from "./symbols";
import { Token } from "./tiles";
import type { Catalog } from "./types.gen";
import { t } from "./words";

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
    <section class="rm-legend panel" aria-label={t("legend")}>
      <div class="rm-legend-head" aria-hidden="true">
        <h2>{t("legend")}</h2>
        <span>{t("legend.cost")}</span>
        <span>{t("legend.score")}</span>
        <span>{t("legend.yearly")}</span>
      </div>
      {Object.entries(catalog.sites).map(([kind, { name, terms, raid }]) => (
        <div key={kind} {...tip(lines(name, ...ways({ terms, raid })))}>
          <b>
            <Token size={28}>
              <SiteArt kind={kind} village={!!raid} scale={0.92} />
            </Token>
            {say(name)}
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
