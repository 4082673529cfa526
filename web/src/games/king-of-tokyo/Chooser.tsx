// What the modules ask a monster to choose from. It takes the market's place for the while.

import { lines, say, useLook, useTarget } from "../../kit";
import { CardArt } from "./CardArt";
import { Price, sortOf } from "./Market";
import { Monster } from "./Monster";
import type { Option, Props } from "./types";
import type { CardInfo } from "./types.gen";
import { t } from "./words";

/** The cards that lie out to be chosen from. */
function onOffer({ view, moves }: Props) {
  if (view.asked !== "tile") return view.extras?.offered ?? [];
  return moves.flatMap((move) => move.card ?? []);
}

export const isChoosing = (props: Props) =>
  props.view.asked === "monster" || onOffer(props).length > 0;

export function Chooser(props: Props) {
  const { view, catalog, moves } = props;
  return (
    <section class="kot-market kot-chooser" data-spot="offer" aria-label={t("chooser")}>
      {view.asked === "monster" ? (
        <Monsters {...props} />
      ) : (
        <div class="kot-cards">
          {onOffer(props).map((id) => (
            <Choice
              key={id}
              id={id}
              card={catalog.cards[id]}
              plays={moves.find((move) => move.card === id)}
            />
          ))}
        </div>
      )}
    </section>
  );
}

function Choice({ id, card, plays }: { id: string; card: CardInfo; plays?: Option }) {
  const target = useTarget();
  const [sort, help] = sortOf(card);
  const what = plays?.label ?? card.name;
  const title = plays?.cost ? t("priced", { what, energy: plays.cost }) : what;
  const { flavour } = useLook()(card.kind);
  return (
    <div
      class="kot-card"
      data-anchor={`card:${id}`}
      {...target({
        plays,
        confirm: true,
        label: t("market-offer", { title, text: card.text }),
        tip: lines(title, !plays && card.text, flavour, help),
        worded: true,
      })}
    >
      <CardArt card={card} />
      {plays && plays.cost > 0 && <Price energy={plays.cost} />}
      <div>
        <b>{say(card.name)}</b>
        <p>{say(card.text)}</p>
        <small>{sort}</small>
      </div>
    </div>
  );
}

function Monsters({ view, catalog, moves }: Props) {
  const target = useTarget();
  const evolutions = Object.values(catalog.cards);
  return (
    <div class="kot-roster">
      {catalog.monsters.map((name, kind) => {
        const plays = moves.find((move) => move.monster === kind);
        const taken = view.monsters.some(({ gear }) => gear?.kind === kind);
        return (
          <div
            key={kind}
            class={`kot-card ${taken ? "empty" : ""}`}
            data-anchor={`kind:${kind}`}
            {...target({
              plays,
              confirm: true,
              worded: true,
              tip: plays ? lines(plays.label, plays.detail) : name,
              why: taken ? t("chooser-taken") : null,
            })}
          >
            <Monster kind={kind} size="100%" />
            <b>{say(name)}</b>
            <span class="kot-set">
              {evolutions
                .filter((card) => card.monster === kind)
                .slice(0, 8)
                .map((card) => (
                  <CardArt key={card.kind} card={card} />
                ))}
            </span>
          </div>
        );
      })}
    </div>
  );
}
