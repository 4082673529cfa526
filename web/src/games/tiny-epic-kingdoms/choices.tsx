// The choices that are not made on a map.
import { MoveButton, ofKind, useChoice, useTarget } from "../../kit";
import { Glyph, Good, Goods, RESOURCES, Spoken } from "./art";
import { HEIGHT, WIDTH } from "./geography";
import { Landscape } from "./Landscape";
import type { Option, Props } from "./props";
import type { Stock } from "./types.gen";

const EMPTY: Stock = { ore: 0, mana: 0, food: 0 };
const MOST_BUTTONS = 6;
const VERBS: Record<string, string> = { dragon: "Slay it with", bandits: "Lose" };

export function Sides({ moves, catalog }: Props) {
  const target = useTarget();
  return (
    <div class="tek-sides">
      {ofKind(moves, "side").map((move) => {
        const plan = catalog.maps[move.choice ?? ""];
        const terrains = plan.regions.map((region) => region.terrain).join(", ");
        return (
          <div
            class="tek-side"
            key={move.name}
            {...target({ plays: move, label: "", tip: `${move.label}\n${terrains}` })}
          >
            <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
              <Landscape plan={plan} />
            </svg>
            <p>
              {move.label}
              <Spoken text={terrains} />
            </p>
          </div>
        );
      })}
    </div>
  );
}

export function Factions({ moves, catalog }: Props) {
  return (
    <div class="tek-row tek-factions">
      {ofKind(moves, "faction").map((move) => {
        const { name, abilities } = catalog.factions[move.choice ?? ""];
        const card = [name, ...abilities.map((text, i) => `${i + 1}. ${text}`)].join("\n");
        return (
          <MoveButton key={move.name} plays={move} tip={card} confirm>
            <Glyph name={move.choice ?? ""} size={18} />
            {name}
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
          {VERBS[view.phase] ?? (move.kind === "pay" ? "Pay" : "Take")}
          <Goods stock={move.resources ?? EMPTY} />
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
              {basket[resource]} {resource}
              <Spoken text="so far; add one" />
            </MoveButton>
          );
        })}
      </div>
      <div class="tek-row">
        <MoveButton
          pick={size(basket) ? () => fill(EMPTY) : undefined}
          toward={moves.filter((move) => !open.includes(move))}
          label="Start again"
        >
          Start again
        </MoveButton>
        <MoveButton primary plays={missing ? undefined : open[0]}>
          {missing ? `Pick ${missing} more` : "Take these"}
        </MoveButton>
      </div>
      <div class="tek-row">
        {usual && (
          <MoveButton plays={usual}>
            {usual.note}: <Goods stock={usual.resources ?? EMPTY} />
          </MoveButton>
        )}
      </div>
    </>
  );
}

/** First what for what, then how many. */
export function Market({ moves }: Props) {
  const [chosen, choose] = useChoice("");
  const pairOf = ({ trade }: Option) => `${trade?.give} for ${trade?.take}`;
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
              label={`Trade ${pair}`}
              tip={`Trade ${pair}`}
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
        {chosen && <p class="tek-note">How much {chosen}?</p>}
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
