import { HeadStartTag, Sheet, seatName, useTable } from "../../kit";
import { Belongings, Nameplate, ScorePad } from "./Score";
import { Town } from "./Town";
import type { Catalog, View } from "./types.gen";
import { t } from "./words";

interface Props {
  view: View;
  catalog: Catalog;
  seat: number;
  /** The squares that last changed. */
  marked?: number[];
}

/** A rival's town. A phone shows it in miniature, and a tap opens it. */
export function Rival({ view, catalog, seat, marked, open }: Props & { open: () => void }) {
  const { seats } = useTable();
  const town = view.towns[seat];
  return (
    <div class="tt-rival" data-complete={town.place ? "" : undefined}>
      <Nameplate view={view} seat={seat} town={town} catalog={catalog} />
      <Town town={town} catalog={catalog} marked={marked} seat={seat} />
      <Belongings town={town} catalog={catalog} seat={seat} monument />
      <HeadStartTag seat={seat} pinned />
      <button
        type="button"
        class="tt-open"
        aria-label={t("rival-look", { name: seatName(seats, seat) })}
        onClick={open}
      />
    </div>
  );
}

export function CloseLook({ view, catalog, seat, marked, close }: Props & { close: () => void }) {
  const { seats } = useTable();
  const town = view.towns[seat];
  return (
    <Sheet title={seatName(seats, seat)} onClose={close}>
      <div class="tt-look">
        <div class="tt-plot">
          <Town town={town} catalog={catalog} marked={marked} />
          <Belongings town={town} catalog={catalog} monument />
        </div>
        <ScorePad town={town} catalog={catalog} />
      </div>
    </Sheet>
  );
}
