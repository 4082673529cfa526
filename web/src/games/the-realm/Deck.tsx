import { useEffect } from "preact/hooks";
import { lines, MoveButton, ofKind, say, useTarget } from "../../kit";
import type { Props } from "./props";
import { TURN_ARROW } from "./symbols";
import { Tile, Token } from "./tiles";
import type { Hand } from "./useHand";
import { t } from "./words";

/** The tile to be placed. A click on it, or the R key, is a quarter turn clockwise. */
export function Deck({ view, catalog, moves, hand }: Props & { hand: Hand }) {
  const target = useTarget();
  const id = hand.settling ? "main-village" : view.tile;
  const tile = id ? catalog.tiles[id] : null;
  const turnable = hand.others.length > 0 || ofKind(hand.fitting, "place").length > 0;
  const [pass] = ofKind(moves, "pass");
  useEffect(() => {
    const press = ({ key, target, ctrlKey, metaKey }: KeyboardEvent) => {
      const typing = target instanceof HTMLInputElement;
      if (turnable && key.toLowerCase() === "r" && !(typing || ctrlKey || metaKey)) hand.turn();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  const props = target({
    label: turnable ? t("deck-turn", { tile: id }) : (tile?.name ?? t("deck-empty.label")),
    tip: tile ? lines(tile.name, tile.text) : t("deck-empty.help"),
    pick: turnable ? () => hand.turn() : undefined,
    toward: hand.others,
    rapid: true,
    quiet: true,
  });
  return (
    <section class="rm-deck panel" aria-label={t("deck")} data-spot="deck">
      <h2>{t("deck")}</h2>
      <div class="rm-pile" data-anchor="deck" {...props}>
        {tile && (
          <div key={`${view.month}/${view.active}/${id}`} data-anchor="drawn">
            <div style={{ rotate: `${hand.settling ? 0 : 90 * hand.turns}deg` }}>
              <Token size="100%">
                <Tile seat={view.active} arms={tile.rotations[0]} />
              </Token>
            </div>
          </div>
        )}
        {turnable && (
          <svg class="rm-spin" viewBox="-13 -13 26 26" aria-hidden="true">
            <path d={TURN_ARROW} />
          </svg>
        )}
      </div>
      {pass ? (
        <MoveButton plays={pass} primary />
      ) : (
        <p>
          <b>{tile ? say(tile.name) : t("deck-empty")}</b>
          <span> {tile && t("amount-points", { count: tile.points })}</span>
        </p>
      )}
    </section>
  );
}
