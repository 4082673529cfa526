import { Count, lines, signed, tip } from "../../kit";
import { Coffer, Coin } from "./pieces";
import type { Catalog, ChestView } from "./types.gen";
import { t } from "./words";

export const chestText = ({ coins, room }: ChestView, catalog: Catalog) =>
  t("chest", {
    count: coins,
    room,
    constructions: catalog.coins?.constructions ?? 0,
    price: catalog.coins?.resource_price ?? 0,
  });

interface Props {
  chest: ChestView;
  catalog: Catalog;
  seat: number;
  spot?: string;
}

/** A town's coins, each in its slot. Where room is short, the style shows their number instead. */
export function Chest({ chest, catalog, seat, spot }: Props) {
  const { coins, room, due } = chest;
  return (
    <span
      class="tt-chest"
      data-anchor={`chest:${seat}`}
      data-spot={spot}
      {...tip(lines(chestText(chest, catalog), due > 0 && t("chest-due")))}
    >
      <span class="tt-slots">
        <Coffer />
        {Array.from({ length: Math.max(room, coins) }, (_, i) => (
          <i key={i} data-due={i >= coins ? "" : undefined}>
            {i < coins + due && <Coin />}
          </i>
        ))}
      </span>
      <span class="tt-tally">
        <Coin />
        <Count value={coins} />
        <small>/{room}</small>
      </span>
    </span>
  );
}

/** What a move adds to the chest, or takes from it. */
export function CoinChange({ coins }: { coins: number }) {
  if (coins === 0) return null;
  return (
    <span class="tt-change" data-coins={signed(coins)} aria-hidden="true">
      <Coin />
    </span>
  );
}
