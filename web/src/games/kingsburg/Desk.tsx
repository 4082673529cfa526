import type { ComponentChildren } from "preact";
import { lines, MoveButton, ofKind, say } from "../../kit";
import { Hand, Ways } from "./Hand";
import { Stock } from "./Players";
import { Building, Dice, Heap, SoldierToken, Source } from "./pieces";
import { buildingOf, type Option, type Props } from "./props";
import { Reserves } from "./Realm";
import { percent } from "./Risk";
import type { Placing } from "./usePlacing";
import { t } from "./words";

const ON_THE_BOARD = ["pass", "place", "build", "keep", "lay", "mark"];
const HOW = { build: "desk-build", keep: "desk-keep", lay: "desk-lay", mark: "desk-mark" } as const;

/** The seat's own dice and goods, and every choice that is not made on the board. */
export function Desk({
  placing,
  news,
  ...props
}: Props & { placing: Placing; news: ComponentChildren }) {
  const { view, catalog, seat, moves } = props;
  const [pass] = ofKind(moves, "pass");
  const offers = moves.filter((move) => !ON_THE_BOARD.includes(move.kind));
  if (offers.some((move) => ["take", "recruit", "lose", "use", "pay"].includes(move.kind)))
    offers.reverse();
  const phase = catalog.phases.filter(({ id }) => id === view.phase)[0];
  let middle = <p class="kb-note">{view.task === "over" ? t("desk-over") : say(phase.text)}</p>;
  if (placing.all.length > 0) middle = <Ways {...props} placing={placing} />;
  if (news && !placing.advisor && !placing.picked.length)
    middle = <div class="kb-note">{news}</div>;
  if (["governor", "strips"].includes(view.task))
    middle = <p class="kb-note kb-how">{t("desk-setup")}</p>;
  const touched = moves.find((move) => move.kind in HOW)?.kind as keyof typeof HOW | undefined;
  if (touched) middle = <p class="kb-note kb-how">{t(HOW[touched])}</p>;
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
          {view.task === "soldier-token" && offers.length === 0 && (
            <Reserves {...props} owner={seat} />
          )}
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
          <Source id={source} catalog={catalog} />
        )}
        {move.number !== undefined && <SoldierToken number={move.number} />}
        {dice && (kind === "die" || kind === "set") && <Dice dice={dice} seat={seat} />}
        {dice &&
          (kind === "chapel" || kind === "statue") &&
          t.rich("offer-reroll", { dice: () => <Dice dice={dice} seat={seat} /> })}
        {((effect && price && !told) || (kind === "pay" && rivals.length <= 3)) && t("offer-pay")}
        {kind === "lose" && t("offer-lose")}
        {price && <Heap of={price} paid={kind === "use"} />}
        {price && (gain || told) && <i class="kb-arrow" />}
        {gain && kind !== "deploy" && <Heap of={gain} />}
        {told && <span class="kb-effect">{say(told)}</span>}
        {rivals.length <= 3 &&
          kind === "take" &&
          Object.keys(gain ?? {})
            .map((good) => t.maybe(`good-${good}`))
            .filter(Boolean)
            .join(" + ")}
      </span>
      {kind === "deploy" && odds && (
        <small aria-hidden="true">
          {t("risk", { outcome: "loss", chance: percent(odds, "loss") })}
        </small>
      )}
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
