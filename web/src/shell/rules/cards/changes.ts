// House rules, sorted into the cards that they change and the rest.

import type { Text } from "../../../kit";
import type { Card, Difference, GameDetails } from "../../../kit/wire.gen";
import { isTable, same, type Value } from "../values";

export interface ChangedCard {
  path: string;
  state: "new" | "removed" | "changed";
  /** As it is now, or as it was before it was removed. */
  card: Card;
  /** The paragraphs that it has lost with its abilities. */
  oldText: Text[];
  /** As it was, if its pattern or map has changed. */
  oldDiagram?: Card;
  /** The changes that are clearer as "3 → 7" than on the card. */
  lines: Difference[];
}

const ON_THE_CARD = /^[^.]+\.[^.]+\.(icon|flavour)$/;
const alike = (one: unknown, other: unknown) => same(one as Value, other as Value);

export function sortedOut(game: Pick<GameDetails, "house_rules" | "changed_cards">) {
  const thingOf = ({ path }: Difference) => path.split(".", 2).join(".");
  const paths = new Set(game.house_rules.map(thingOf));
  const cards = Object.entries(game.changed_cards)
    .filter(([path]) => paths.has(path))
    .map(([path, { before, after }]): ChangedCard => {
      const own = game.house_rules.filter((each) => thingOf(each) === path);
      if (!(before && after)) {
        const lines = own.filter((each) => each.path !== path); // such as a card with no copies
        return {
          path,
          state: after ? "new" : "removed",
          card: (after ?? before) as Card,
          oldText: [],
          lines,
        };
      }
      const reworded = !alike(before.paragraphs, after.paragraphs);
      const redrawn = !alike([before.diagram, before.rivers], [after.diagram, after.rivers]);
      const shown = ({ path, shipped, value }: Difference) => {
        const some = value ?? shipped;
        const abilities = Array.isArray(some) && [some, shipped].flat().some(isTable);
        const painted = Array.isArray(some) || (typeof some === "string" && !/^[a-z]/.test(some));
        return (abilities && reworded) || (painted && redrawn && !path.endsWith(".name"));
      };
      const lines = own.filter((each) => !ON_THE_CARD.test(each.path) && !shown(each));
      return {
        path,
        state: "changed",
        card: after,
        oldText: own.some(shown)
          ? before.paragraphs.filter((was) => !after.paragraphs.some((now) => alike(was, now)))
          : [],
        oldDiagram: redrawn ? before : undefined,
        lines,
      };
    });
  const rest = game.house_rules.filter((each) => !Object.hasOwn(game.changed_cards, thingOf(each)));
  return { cards, rest };
}
