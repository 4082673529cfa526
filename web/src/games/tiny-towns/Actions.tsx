import { MoveButton, say, signed, useChoice } from "../../kit";
import { cardOf } from "./Cards";
import { CoinChange } from "./Chest";
import type { Choices, Option } from "./choice";
import { Building, Cube, Footprint } from "./pieces";
import { squareName } from "./Town";
import type { Catalog } from "./types.gen";
import { resourceWord, t } from "./words";

/** How many of a kind a phone has room to spell out. */
const PHONE_BUTTONS = 2;

interface Props {
  catalog: Catalog;
  choices: Choices;
  /** Marks a pattern's squares in the town. */
  point: (squares: number[]) => void;
}

/** The finished patterns, and the moves that have no place on the grid. */
export function Actions(props: Props) {
  const { choices } = props;
  const [warned, warn] = useChoice(false);
  const [done] = choices.of("done");
  const builds = choices.of("build");
  const others = choices.of("swap", "cavern");
  const [pay] = choices.of("pay");
  if (pay && done) {
    return (
      <section class="tt-actions" data-spot="actions" aria-label={t("actions")}>
        <div class="tt-options">
          {[pay, done].map((move) => (
            <MoveButton key={move.name} plays={move}>
              <span>{say(move.label)}</span>
              <b>{signed(move.points)}</b>
            </MoveButton>
          ))}
        </div>
      </section>
    );
  }
  if (!done && others.length === 0) return null;
  return (
    <section class="tt-actions" data-spot="actions" aria-label={t("actions")}>
      <div
        class="tt-options"
        data-many={builds.length > PHONE_BUTTONS ? "" : undefined}
        data-crowded={others.length > PHONE_BUTTONS + 1 ? "" : undefined}
      >
        {[...new Set(builds.map((move) => move.card))].map((id) => (
          <Ways key={id} {...props} moves={builds.filter((move) => move.card === id)} />
        ))}
        <p class="tt-how">{t("actions-how")}</p>
        {others.map((move) => (
          <MoveButton
            key={move.name}
            class={move.kind === "swap" ? "tt-swap" : undefined}
            plays={move}
            tip={
              move.kind === "cavern"
                ? t("actions-cavern", { count: props.catalog.cavern })
                : move.label
            }
          >
            {move.resource && <Cube resource={move.resource} />}
            {move.kind === "swap" ? (
              <span>
                {t.rich(
                  "actions-swap",
                  {},
                  {
                    resource: resourceWord(move.resource ?? ""),
                    square: squareName(move.squares[0] ?? 0),
                  },
                )}
              </span>
            ) : (
              say(move.label)
            )}
          </MoveButton>
        ))}
      </div>
      {done?.warning && !warned && (
        <MoveButton pick={() => warn(true)} toward={[done]}>
          {say(done.label)}…
        </MoveButton>
      )}
      {done?.warning && warned && (
        <div class="tt-warning" role="alert">
          <p>{say(done.warning)}</p>
          <MoveButton plays={done}>{t("actions-finish")}</MoveButton>
        </div>
      )}
      {done && !done.warning && (
        <MoveButton
          plays={done}
          primary={choices.of("build", "replace", "gain", "place").length === 0}
        />
      )}
    </section>
  );
}

/** One building that can go up: a button, or a small one for each place where its pattern lies. */
function Ways({ catalog, choices, point, moves }: Props & { moves: Option[] }) {
  const card = cardOf(catalog, moves[0].card ?? "");
  const several = moves.length > 1;
  const title = (
    <>
      <Building card={card} />
      <span>{t("actions-build", { card: card.name })}</span>
    </>
  );
  return (
    <div class={several ? "panel tt-ways" : undefined}>
      {several && <header>{title}</header>}
      {moves.map((move) => (
        <div
          key={move.name}
          onPointerEnter={() => point(move.squares)}
          onPointerLeave={() => point([])}
        >
          <MoveButton plays={move} primary={choices.candidates.includes(move)}>
            {!several && title}
            <b>{signed(move.points)}</b>
            <CoinChange coins={move.coins} />
            <Footprint squares={move.squares} />
            <small class="visually-hidden">{say(move.label)}</small>
          </MoveButton>
        </div>
      ))}
    </div>
  );
}
