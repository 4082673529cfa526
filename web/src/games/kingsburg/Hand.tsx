import { useLayoutEffect, useRef } from "preact/hooks";
import { lines, MoveButton, say, signed, tip, useTarget } from "../../kit";
import { Dice, Glyph, PlayerDie } from "./pieces";
import { advisorsOf, type Option, type Props } from "./props";
import type { Placing } from "./usePlacing";
import { dieText, t } from "./words";

type HandProps = Props & { placing: Placing };

export function Hand({ view, catalog, seat, placing }: HandProps & { seat: number }) {
  const target = useTarget();
  const { hand, may_shift: mayShift, annex } = view.provinces[seat];
  const live = placing.all.length > 0;
  if (view.task !== "reroll" && view.task !== "influence") return null;
  return (
    <div class="kb-hand" data-spot="hand" data-anchor={`own-dice:${seat}`}>
      {hand.map((name, i) => {
        const white = name.startsWith("w");
        const selected = placing.picked.includes(i);
        const action = { pick: () => placing.toggle(i), toward: placing.through(i), selected };
        return (
          <span
            key={i}
            data-anchor={`die:${seat} hand:${name}`}
            class="kb-die"
            {...target({
              ...(live ? action : {}),
              quiet: true,
              rapid: true,
              label: t("hand-die", { die: dieText(name) }),
              tip: white ? catalog.terms.white : undefined,
            })}
          >
            <PlayerDie name={name} seat={seat} size="100%" />
          </span>
        );
      })}
      {hand.length === 0 && <span class="kb-note">{t("hand-empty")}</span>}
      {live && (mayShift || annex?.may_roam || view.envoy === seat) && (
        <span class="kb-powers">
          {mayShift && (
            <b class="kb-shift" {...tip(catalog.terms.market)}>
              ±1
            </b>
          )}
          {annex?.may_roam && (
            <span {...tip(t("realm-roam"))}>
              <Glyph name="roam" />
            </span>
          )}
          {view.envoy === seat && (
            <span {...tip(catalog.terms.envoy)}>
              <Glyph name="envoy" />
            </span>
          )}
        </span>
      )}
    </div>
  );
}

const uses = ({ token, shift, envoy, helpers }: Option) =>
  helpers?.map(say) ??
  [
    token && t("uses-token"),
    shift && t("uses-market", { shift: signed(shift) }),
    envoy && t("uses-envoy"),
  ].filter((use) => typeof use === "string");

/** The ways to reach the selected advisor, or the advisors that the selected dice reach. */
export function Ways({ placing, ...props }: HandProps) {
  const { seat } = props;
  const { advisor, picked } = placing;
  const list = useRef<HTMLDivElement>(null);
  // A keyboard goes straight from the advisor to a way of reaching it that spends only dice.
  useLayoutEffect(() => {
    if (advisor !== 0 && document.activeElement?.matches(".kb-advisor:focus-visible")) {
      list.current?.querySelector<HTMLElement>("button.primary")?.focus();
    }
  }, [advisor]);
  if (advisor === 0 && picked.length === 0) {
    return <p class="kb-note">{t("ways-prompt")}</p>;
  }
  const ways = advisor ? placing.ways(advisor) : placing.all.filter(placing.fits);
  if (ways.length === 0) return <p class="kb-note">{t("ways-none")}</p>;
  return (
    <div class="kb-offers kb-ways" data-pans=".kb-way" ref={list}>
      {ways
        .toSorted((a, b) => uses(a).length - uses(b).length)
        .map((move) => {
          const card = advisorsOf(props).filter(({ door }) => door === move.advisor)[0];
          const spent = uses(move);
          return (
            <MoveButton
              key={move.name}
              class="kb-way"
              plays={move}
              primary={spent.length === 0}
              tip={lines(t("way-place", { placement: move.label }), card.text, move.note)}
            >
              <span class="visually-hidden">{t("way-place", { placement: move.label })}</span>
              {advisor !== 0 && <Dice dice={move.dice ?? []} seat={seat} />}
              <span aria-hidden="true">
                {advisor
                  ? t("way-on", { number: card.number })
                  : t("way-advisor", { number: card.number, advisor: card.name })}
                {spent.length > 0 && <small>{t("way-uses", { things: spent })}</small>}
              </span>
            </MoveButton>
          );
        })}
    </div>
  );
}
