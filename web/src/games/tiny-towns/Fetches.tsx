import { MoveButton, SeatMark, seatName, useTable } from "../../kit";
import { CoinChange } from "./Chest";
import type { Choices } from "./choice";
import { Cube } from "./pieces";
import { resourceWord, t } from "./words";

/** The cubes on rivals' shops. Pick one, and then a square for it. */
export function Fetches({ choices }: { choices: Choices }) {
  const { seats } = useTable();
  const offers = choices.offers();
  if (offers.length === 0) return null;
  return (
    <section
      class="tt-actions tt-fetches"
      data-spot="actions"
      aria-label={t("actions-fetch-title")}
    >
      <h3>
        {t("actions-fetch-title")}
        <CoinChange coins={Math.min(...choices.of("fetch").map((move) => move.coins))} />
      </h3>
      <div class="tt-offers">
        {offers.map(({ rival, resource, target }) => {
          const name = seatName(seats, rival);
          const label = t("actions-fetch", { resource: resourceWord(resource), rival: name });
          return (
            <MoveButton key={`${rival}:${resource}`} {...target} label={label} tip={label}>
              <Cube resource={resource} />
              <SeatMark seat={rival} size={13} />
            </MoveButton>
          );
        })}
      </div>
    </section>
  );
}
