// The choices that are not made on a map.

import { lines, MoveButton, ofKind, say, useChoice, useLook, useTarget } from "../../kit";
import { Glyph, Good, Goods, RESOURCES, Spoken } from "./art";
import { HEIGHT, WIDTH } from "./geography";
import { Landscape } from "./Landscape";
import type { Option, Props } from "./props";
import type { Stock } from "./types.gen";
import { factionText, resourceWord, t, terrainNoun } from "./words";

const EMPTY: Stock = { ore: 0, mana: 0, food: 0 };
const MOST_BUTTONS = 6;
const DEALS: Record<string, "bundle-slay" | "bundle-lose"> = {
  dragon: "bundle-slay",
  bandits: "bundle-lose",
};

export function Sides({ moves, catalog }: Props) {
  const look = useLook();
  const target = useTarget();
  return (
    <div class="tek-sides">
      {ofKind(moves, "side").map((move) => {
        const plan = catalog.maps[move.choice ?? ""];
        const terrains = t("side-terrains", {
          terrains: plan.regions.map((region) => terrainNoun(region.terrain)),
        });
        return (
          <div
            class="tek-side"
            key={move.name}
            {...target({
              plays: move,
              label: "",
              tip: lines(move.label, terrains, look(move.choice ?? "", "maps").flavour),
            })}
          >
            <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
              <Landscape plan={plan} />
            </svg>
            <p>
              {say(move.label)}
              <Spoken text={terrains} />
            </p>
          </div>
        );
      })}
    </div>
  );
}

export function Factions({ moves, view, catalog }: Props) {
  const look = useLook();
  return (
    <div class="tek-row tek-factions">
      {ofKind(moves, "faction").map((move) => {
        const card = catalog.factions[move.choice ?? ""];
        const text = lines(
          factionText(card, view.kingdoms.length),
          look(move.choice ?? "", "factions").flavour,
        );
        return (
          <MoveButton key={move.name} plays={move} tip={text} confirm>
            <Glyph name={move.choice ?? ""} size={18} />
            {say(card.name)}
          </MoveButton>
        );
      })}
    </div>
  );
}

/** Resources to take or to pay: a button for each mix, unless there are many to take. */
export function Bundles({ moves, view }: Props) {
  const bundles = ofKind(moves, "take", "pay");
  if (bundles.length > MOST_BUTTONS && bundles[0].kind === "take")
    return <Basket moves={bundles} />;
  return (
    <div class="tek-row">
      {bundles.map((move) => (
        <MoveButton key={move.name} plays={move}>
          {t.rich(DEALS[view.phase] ?? (move.kind === "pay" ? "bundle-pay" : "bundle-take"), {
            goods: () => <Goods stock={move.resources ?? EMPTY} />,
          })}
        </MoveButton>
      ))}
    </div>
  );
}

function Basket({ moves }: { moves: Option[] }) {
  const [basket, fill] = useChoice(EMPTY);
  const holding = (stock: Stock) =>
    moves.filter((move) => RESOURCES.every((r) => (move.resources ?? EMPTY)[r] >= stock[r]));
  const size = (stock: Stock) => stock.ore + stock.mana + stock.food;
  const open = holding(basket);
  const usual = moves.find((move) => move.note);
  const missing = size(moves[0].resources ?? EMPTY) - size(basket);
  return (
    <>
      <div class="tek-row">
        {RESOURCES.map((resource) => {
          const more = { ...basket, [resource]: basket[resource] + 1 };
          const toward = holding(more);
          return (
            <MoveButton
              key={resource}
              class="tek-pile"
              pick={toward.length ? () => fill(more) : undefined}
              toward={toward}
              quiet={false}
              rapid
            >
              <Good name={resource} size={32} />
              {t(`amount-${resource}`, { value: basket[resource] })}
              <Spoken text={t("basket-add")} />
            </MoveButton>
          );
        })}
      </div>
      <div class="tek-row">
        <MoveButton
          pick={size(basket) ? () => fill(EMPTY) : undefined}
          toward={moves.filter((move) => !open.includes(move))}
          label={t("basket-empty")}
        >
          {t("basket-empty")}
        </MoveButton>
        <MoveButton primary plays={missing ? undefined : open[0]}>
          {missing ? t("basket-missing", { count: missing }) : t("basket-take")}
        </MoveButton>
      </div>
      <div class="tek-row">
        {usual && (
          <MoveButton plays={usual}>
            {t.rich(
              "basket-usual",
              { goods: () => <Goods stock={usual.resources ?? EMPTY} /> },
              { note: usual.note },
            )}
          </MoveButton>
        )}
      </div>
    </>
  );
}

/** First what for what, then how many. */
export function Market({ moves }: Props) {
  const [chosen, choose] = useChoice("");
  const pairOf = ({ trade }: Option) => `${trade?.give}/${trade?.take}`;
  const named = (pair: string) => {
    const [give, take] = pair.split("/").map(resourceWord);
    return { give, take } as const;
  };
  const trades = ofKind(moves, "trade");
  return (
    <>
      <div class="tek-row tek-pairs">
        {[...new Set(trades.map(pairOf))].map((pair) => {
          const toward = trades.filter((move) => pairOf(move) === pair);
          const { give = "", take = "" } = toward[0].trade ?? {};
          return (
            <MoveButton
              key={pair}
              label={t("market-pair", named(pair))}
              tip={t("market-pair", named(pair))}
              pick={() => choose(pair)}
              toward={toward}
              selected={pair === chosen}
            >
              <Good name={give} />→<Good name={take} />
            </MoveButton>
          );
        })}
      </div>
      <div class="tek-row tek-amounts">
        {chosen && <p class="tek-note">{t("market-amount", named(chosen))}</p>}
        {trades
          .filter((move) => pairOf(move) === chosen)
          .map((move) => (
            <MoveButton key={move.name} primary plays={move} label={move.label}>
              {move.trade?.amount}
            </MoveButton>
          ))}
      </div>
    </>
  );
}
