import { useState } from "preact/hooks";
import {
  draw,
  Icon,
  MoveButton,
  ofKind,
  SeatTag,
  say,
  useChoice,
  usePast,
  useTarget,
} from "../../kit";
import { Glyph, Goods, Spoken, WarDie } from "./art";
import { explained, fought, happened, type Props } from "./props";
import type { Army, Clash } from "./types.gen";
import { t } from "./words";

/** The two dice: hidden while they are being set, then revealed together. */
export function War(props: Props) {
  const { view, events, seat } = props;
  const { war, last_war: clash } = view;
  // The game runs straight on, so each bidder keeps the dice until they close them or move again.
  const own = happened(usePast(events).recent, "reveal", "clash")
    .map((event) => event.clash)
    .findLast((each) => fought(each, seat));
  const [closed, close] = useState<Clash | null>(null);
  if (war && view.phase === "bid") {
    return (
      <section class="tek-war" data-spot="war" aria-label={t("war-label")}>
        <div class="tek-armies">
          <Waiting army={war.attacker} attacking />
          <Glyph name="war" size={26} />
          <Waiting army={war.defender} />
        </div>
        <Bids {...props} />
      </section>
    );
  }
  const fresh = happened(events, "reveal").length > 0;
  if (own && own !== closed && !war) return <Revealed clash={own} close={() => close(own)} />;
  return clash && (war || (fresh && !fought(clash, seat))) ? <Revealed clash={clash} /> : null;
}

function Waiting({ army, attacking }: { army: Army; attacking?: boolean }) {
  const strength = t.message(attacking ? "war-attacks" : "war-defends", {
    limit: army.limit,
    bonus: army.bonus,
  });
  return (
    <div class={`tek-army ${army.ready ? "" : "deciding"}`}>
      <SeatTag seat={army.seat} />
      <WarDie seat={army.seat} bid={army.bid} />
      <small>{army.ready ? t.rich("war-set", {}, { strength }) : draw(strength)}</small>
    </div>
  );
}

interface RevealedProps {
  clash: Clash;
  close?: () => void;
}

export function Revealed({ clash, close }: RevealedProps) {
  const side = (seat: number, bid: number) => (
    <div class={`tek-army ${clash.winner === seat ? "victor" : ""}`}>
      <SeatTag seat={seat} />
      <WarDie seat={seat} bid={bid} size={50} anchor="war-die" />
      <small>
        {t.rich(
          "war-outcome",
          {},
          {
            die: bid === 0 ? t("move-flag") : t("move-bid", { bid }),
            outcome: clash.winner === null ? "peace" : clash.winner === seat ? "win" : "loss",
          },
        )}
      </small>
    </div>
  );
  return (
    <section class="tek-war" data-spot="war" aria-label={t("war-dice")}>
      <div class="tek-armies">
        {side(clash.attacker, clash.attack_bid)}
        {close ? (
          <button
            type="button"
            class="button bare tek-close"
            aria-label={t("war-close-label")}
            onClick={close}
          >
            <Glyph name="war" size={26} />
            <small>
              <Icon name="close" size={12} /> {t("war-close")}
            </small>
          </button>
        ) : (
          <Glyph name="war" size={26} />
        )}
        {side(clash.defender, clash.defence_bid)}
      </div>
    </section>
  );
}

/** The faces of the die, each over the least that it would cost. */
function Bids({ moves, catalog, seat }: Props) {
  const target = useTarget();
  const [face, turnTo] = useChoice<number | null>(null);
  const bids = ofKind(moves, "bid");
  if (bids.length === 0 || seat === null) return null;
  const chosen = bids.length === 1 ? bids[0] : bids.find((move) => move.bid === face);
  return (
    <>
      <div class="tek-faces">
        {Array.from({ length: catalog.max_bid + 1 }, (_, bid) => {
          const move = bids.find((each) => each.bid === bid);
          const payment = move?.payments?.[0];
          const what = move
            ? { pick: () => turnTo(bid), toward: [move], label: "", tip: explained(move) }
            : { why: t("war-too-dear", { bid }) };
          return (
            <div
              key={bid}
              class="tek-face"
              {...target({ ...what, selected: move && move === chosen, quiet: true })}
            >
              <WarDie seat={seat} bid={bid} size={34} />
              {move && <Spoken text={t("war-face", { die: move.label })} />}
              <small>
                {payment ? <Goods stock={payment} size={12} /> : move ? t("war-free") : "–"}
              </small>
            </div>
          );
        })}
      </div>
      <div class="tek-commit">
        <p class="tek-note">{say(chosen?.note ?? catalog.war)}</p>
        <MoveButton primary plays={chosen} why={t("war-pick-first")}>
          {t("war-commit")}
        </MoveButton>
      </div>
    </>
  );
}
