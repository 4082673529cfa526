import { plural } from "./props";
import type { Catalog, SiteView } from "./types.gen";

/** Who holds a site and what it will bring, or who is linked to it. Seats are `{0}` and `{1}`. */
export function standing({ claim, linked, village, kind }: SiteView, catalog: Catalog) {
  if (!claim) {
    const names = linked.map((seat) => `{${seat}}`).join(" and ");
    return names ? `Unclaimed, and linked to ${names}.` : "Unclaimed.";
  }
  const { yearly } = catalog.sites[kind].terms;
  const held = village ? `{${claim.seat}}'s ${claim.how} ally.` : `Worked by {${claim.seat}}.`;
  if (claim.due_in === null) return held;
  const gain = plural(yearly, village ? "point" : "Villager");
  return `${held} It brings ${gain} in ${plural(claim.due_in, "month")}.`;
}
