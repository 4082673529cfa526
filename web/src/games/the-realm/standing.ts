import type { Text } from "../../kit";
import type { Catalog, SiteInfo, SiteView } from "./types.gen";
import { t } from "./words";

/** What a site brings its holder at each anniversary. */
export const yearly = ({ terms, raid }: SiteInfo) =>
  t(raid ? "amount-points" : "amount-villagers", { count: terms.yearly });

/** A line for each way to take a site. */
export const ways = ({ terms, raid }: Pick<SiteInfo, "terms" | "raid">): Text[] =>
  raid
    ? [t("terms-passive", { terms: terms.text }), t("terms-hostile", { terms: raid.text })]
    : [terms.text];

/** Who holds a site and what it will bring, or who is linked to it. Seats are `{0}` and `{1}`. */
export function standing({ claim, linked, kind }: SiteView, catalog: Catalog) {
  if (!claim) {
    const seats = linked.map((seat) => `{${seat}}`);
    return seats.length ? t("standing-linked", { seats }) : t("standing-unclaimed");
  }
  const held = t("standing-held", { seat: `{${claim.seat}}`, how: claim.how });
  if (claim.due_in === null) return held;
  return `${held} ${t("standing-due", { gain: yearly(catalog.sites[kind]), months: claim.due_in })}`;
}
