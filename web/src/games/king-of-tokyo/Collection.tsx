import { Sheet, say, seatName, useTable } from "../../kit";
import { marksOf } from "./Gear";
import { describe, FullCard } from "./Held";
import { Tiles } from "./Landmarks";
import { sortOf } from "./Market";
import { Sign } from "./symbols";
import type { Props } from "./types";
import { t } from "./words";

/** One monster's cards and pieces in full. */
export function Collection(props: Props & { owner: number; close: () => void }) {
  const { view, catalog, seat, owner, close } = props;
  const { seats } = useTable();
  const { name, cards, gear } = view.monsters[owner];
  const hand = (owner === seat && view.extras?.hand) || [];
  const discards = gear?.discards.map((id) => catalog.cards[id].name) ?? [];
  return (
    <Sheet
      title={t("seated-monster", { monster: name, seat: seatName(seats, owner) })}
      onClose={close}
    >
      {marksOf(gear, catalog).map(({ sign, name, help }) => (
        <p key={sign} class="kot-note">
          <Sign name={sign} /> <b>{name}</b> {help}
        </p>
      ))}
      {cards.length + hand.length === 0 && <p>{t("held-none")}</p>}
      {hand.map((id) => {
        const face = catalog.cards[id];
        const note = t("hand-note", { lasts: sortOf(face)[0] });
        return (
          <FullCard key={id} {...{ face, note }} name={say(face.name)} text={say(face.text)} />
        );
      })}
      {cards.map((held) => {
        const card = catalog.cards[held.card];
        const rented = gear?.rented.includes(held.card) && t("held-rented");
        const note = rented || (card.sort && sortOf(card)[0]);
        return <FullCard key={held.card} {...describe(held, catalog)} note={note} />;
      })}
      {discards.length > 0 && <p class="kot-note">{t("market-discards", { cards: discards })}</p>}
      {owner === seat && Boolean(view.extras?.tiles.length) && (
        <>
          <h3 class="kot-note">{t("gauge")}</h3>
          <Tiles {...props} />
        </>
      )}
    </Sheet>
  );
}
