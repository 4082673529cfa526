import type { ComponentChildren } from "preact";
import { lines, MoveButton, ofKind, say } from "../../kit";
import { Hand, Ways } from "./Hand";
import { Stock } from "./Players";
import { Building, Dice, Heap } from "./pieces";
import { buildingOf, type Option, type Props } from "./props";
import { percent } from "./Risk";
import type { Placing } from "./usePlacing";
import { t } from "./words";

/** The seat's own dice and goods, and every choice that is not made on the board. */
export function Desk({
  placing,
  news,
  ...props
}: Props & { placing: Placing; news: ComponentChildren }) {
  const { view, catalog, seat, moves } = props;
  const [pass] = ofKind(moves, "pass");
  const offers = moves.filter((move) => !["pass", "place", "build"].includes(move.kind));
  if (offers.some((move) => ["take", "recruit", "lose", "use"].includes(move.kind)))
    offers.reverse();
  const phase = catalog.phases.filter(({ id }) => id === view.phase)[0];
  let middle = <p class="kb-note">{view.task === "over" ? t("desk-over") : say(phase.text)}</p>;
  if (placing.all.length > 0) middle = <Ways {...props} placing={placing} />;
  if (news && !placing.advisor && !placing.picked.length)
    middle = <div class="kb-note">{news}</div>;
  if (ofKind(moves, "build").length > 0) {
    middle = <p class="kb-note kb-how">{t("desk-build")}</p>;
  }
  if (offers.length > 0) {
    middle = (
      <div class="kb-offers">
        {offers.length > 1 && offers[0].effect && <p class="kb-effect">{say(offers[0].effect)}</p>}
        {offers.map((move) => (
          <Offer key={move.name} {...props} move={move} rivals={offers} />
        ))}
      </div>
    );
  }
  return (
    <section class="kb-desk panel" aria-label={t("desk-label")} data-spot="desk">
      {seat !== null && (
        <div class="kb-own">
          <Hand {...props} seat={seat} placing={placing} />
          <Stock {...props} owner={seat} own />
        </div>
      )}
      {middle}
      {pass && (
        <MoveButton
          class="kb-pass"
          plays={pass}
          confirm={placing.all.length > 0}
          tip={placing.all.length > 0 ? t("desk-pass") : undefined}
        />
      )}
    </section>
  );
}

function Offer({ move, rivals, catalog, seat }: Props & { move: Option; rivals: Option[] }) {
  const { kind, pay, gain, dice, odds, source, effect, affords = [] } = move;
  const unlocked = affords.filter((id) => !rivals.every((other) => other.affords?.includes(id)));
  const names = affords.map((id) => t("the-building", { building: buildingOf(catalog, id).name }));
  const text = lines(
    move.label,
    names.length > 0 && t("offer-affords", { buildings: names }),
    odds && t("offer-odds", { win: percent(odds, "win"), loss: percent(odds, "loss") }),
  );

  const price = kind === "take" ? undefined : pay;
  const told = rivals.length === 1 && effect;
  return (
    <MoveButton
      class={`kb-offer ${rivals.length <= (price ? 3 : 6) ? "large" : ""}`}
      plays={move}
      tip={text}
    >
      <span class="visually-hidden">{say(move.label)}</span>
      <span class="kb-deal" aria-hidden="true">
        {source && (dice || kind === "use") && rivals.length <= 2 && (
          <Building id={source} size={30} />
        )}
        {dice && kind === "die" && <Dice dice={dice} seat={seat} />}
        {dice &&
          kind !== "die" &&
          t.rich("offer-reroll", { dice: () => <Dice dice={dice} seat={seat} /> })}
        {effect && price && !told && t("offer-pay")}
        {kind === "lose" && t("offer-lose")}
        {price && <Heap of={price} paid={kind === "use"} />}
        {price && (gain || told) && <i class="kb-arrow" />}
        {gain && <Heap of={gain} />}
        {told && <span class="kb-effect">{say(told)}</span>}
        {rivals.length <= 3 &&
          kind === "take" &&
          Object.keys(gain ?? {})
            .map((good) => t.maybe(`good-${good}`))
            .join(" + ")}
      </span>
      {unlocked.length > 0 && (
        <span class="kb-unlocks">
          {unlocked.map((id) => (
            <Building key={id} id={id} />
          ))}
        </span>
      )}
    </MoveButton>
  );
}
