import { useLayoutEffect, useRef } from "preact/hooks";
import { lines, MoveButton, signed, tip, useTarget } from "../../kit";
import { Dice, Glyph, PlayerDie } from "./pieces";
import type { Option, Props } from "./props";
import type { Placing } from "./usePlacing";

type HandProps = Props & { placing: Placing };

export function Hand({ view, catalog, seat, placing }: HandProps & { seat: number }) {
  const target = useTarget();
  const { hand, may_shift: mayShift } = view.provinces[seat];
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
              label: `Your ${name.replace("w", "white ")}`,
              tip: white ? catalog.terms.white : undefined,
            })}
          >
            <PlayerDie name={name} seat={seat} size="100%" />
          </span>
        );
      })}
      {hand.length === 0 && <span class="kb-note">All your dice are placed.</span>}
      {live && (mayShift || view.envoy === seat) && (
        <span class="kb-powers">
          {mayShift && (
            <b class="kb-shift" {...tip(catalog.terms.market)}>
              ±1
            </b>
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

const uses = ({ token, shift, envoy }: Option) =>
  [token && "+2 token", shift && `market ${signed(shift)}`, envoy && "envoy"].filter(Boolean);

/** The ways to reach the selected advisor, or the advisors that the selected dice reach. */
export function Ways({ catalog, seat, placing }: HandProps) {
  const { advisor, picked } = placing;
  const list = useRef<HTMLDivElement>(null);
  // A keyboard goes straight from the advisor to a way of reaching it that spends only dice.
  useLayoutEffect(() => {
    if (advisor !== 0 && document.activeElement?.matches(".kb-advisor:focus-visible")) {
      list.current?.querySelector<HTMLElement>("button.primary")?.focus();
    }
  }, [advisor]);
  if (advisor === 0 && picked.length === 0) {
    return <p class="kb-note">Select some dice, or pick a glowing advisor.</p>;
  }
  const ways = advisor ? placing.ways(advisor) : placing.all.filter(placing.fits);
  if (ways.length === 0) return <p class="kb-note">These dice reach no free advisor.</p>;
  return (
    <div class="kb-offers kb-ways" data-pans=".kb-way" ref={list}>
      {ways
        .toSorted((a, b) => uses(a).length - uses(b).length)
        .map((move) => {
          const card = catalog.advisors.filter(({ number }) => number === move.advisor)[0];
          const spent = uses(move);
          return (
            <MoveButton
              key={move.name}
              class="kb-way"
              plays={move}
              primary={spent.length === 0}
              tip={lines(`Place ${move.label}`, card.text, move.note)}
            >
              <span class="visually-hidden">Place {move.label}</span>
              {advisor !== 0 && <Dice dice={move.dice ?? []} seat={seat} />}
              <span aria-hidden="true">
                {advisor ? `on ${card.number}` : `${card.number} ${card.name}`}
                {spent.length > 0 && <small>uses {spent.join(", ")}</small>}
              </span>
            </MoveButton>
          );
        })}
    </div>
  );
}
