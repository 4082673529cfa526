import { lines, signed, type Target, type Text, useTarget } from "../../kit";
import { cardOf, useExplain } from "./Cards";
import { CoinChange } from "./Chest";
import type { Choices, Option } from "./choice";
import { Building, Coin, Cube, Seed, Tree } from "./pieces";
import type { Catalog, Square, TownView } from "./types.gen";
import { resourceName, resourceTitle, t } from "./words";

export const squareName = (n: number) => `r${(n >> 2) + 1}c${(n % 4) + 1}`;

export const squareLabel = (n: number, contents?: Text) =>
  contents
    ? t("square-label", { square: squareName(n), contents })
    : t("square-empty", { square: squareName(n) });

function describe(
  square: Square,
  catalog: Catalog,
  explain: ReturnType<typeof useExplain>,
): string | undefined {
  if (!square.building) return square.cube ? resourceTitle(square.cube) : undefined;
  return lines(
    explain(cardOf(catalog, square.building)),
    square.fed !== null && t(square.fed ? "square-fed" : "square-unfed"),
    square.held.length > 0 && t("square-holds", { cubes: square.held.map(resourceName) }),
  );
}

/** What the modules have put on a square. */
function extras({ chest, seed, tree }: TownView, n: number) {
  const [laid, buried] = [chest?.laid.includes(n), chest?.buried.includes(n)];
  return { laid, buried, seed: seed === n && !tree, tree: seed === n && tree };
}

type Extras = ReturnType<typeof extras>;

const describeExtras = ({ laid, buried, seed, tree }: Extras) =>
  lines(
    laid && t("square-coin-laid"),
    buried && t("square-coin-buried"),
    seed && t("square-seed"),
    tree && t("square-tree"),
  );

/** All that is on a square, without its card's text. */
export function contents(town: TownView, n: number, catalog: Catalog) {
  const { cube, building, fed, held } = town.squares[n];
  return lines(
    building ? cardOf(catalog, building).name : cube && resourceTitle(cube),
    fed !== null && t(fed ? "square-fed" : "square-unfed"),
    held.length > 0 && t("square-holds", { cubes: held.map(resourceName) }),
    describeExtras(extras(town, n)),
  );
}

function Pieces({ laid, buried, seed, tree, at }: Extras & { at?: string }) {
  return (
    <>
      {laid && <Coin laid anchor={at && `coin:${at}`} />}
      {buried && <Coin anchor={at && `coin:${at}`} />}
      {seed && <Seed anchor={at && `seed:${at}`} />}
      {tree && <Tree anchor={at && `seed:${at}`} />}
    </>
  );
}

interface ContentsProps {
  square: Square;
  catalog: Catalog;
  /** "SEAT:SQUARE", for pieces that move. */
  at?: string;
}

export function Contents({ square, catalog, at }: ContentsProps) {
  const { cube, building, held, fed } = square;
  return (
    <>
      {cube && <Cube resource={cube} anchor={at && `cube:${at}`} />}
      {building && <Building card={cardOf(catalog, building)} anchor={at && `building:${at}`} />}
      {held.length > 0 && (
        <span class="tt-held">
          {held.map((resource, i) => (
            <Cube key={i} resource={resource} />
          ))}
        </span>
      )}
      {fed === false && (
        <svg class="tt-hungry" viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="9" />
          <path d="M5 9h10q0 5-5 5t-5-5ZM4 16L16 4" />
        </svg>
      )}
    </>
  );
}

/** What a move would put on its square, and what that would bring. */
function Preview({ move, catalog }: { move: Option; catalog: Catalog }) {
  const [finishes] = move.enables;
  return (
    <>
      <span
        class="tt-ghost"
        data-shown={move.kind === "site" || move.kind === "gain" ? "" : undefined}
      >
        {move.card && <Building card={cardOf(catalog, move.card)} />}
        {move.resource && <Cube resource={move.resource} />}
        {move.kind === "sow" && <Seed />}
        {move.kind === "lay" && <Coin />}
      </span>
      {finishes && (
        <span class="tt-finishes">
          <Building card={cardOf(catalog, finishes)} />
        </span>
      )}
      {(move.card || move.points !== 0) && (
        <span class="tt-points" data-points={signed(move.points)} />
      )}
      {move.kind !== "place" && <CoinChange coins={move.coins} />}
    </>
  );
}

function outcome(move: Option, catalog: Catalog, more: Extras): string | undefined {
  const finished = move.enables.map((id) => cardOf(catalog, id).name);
  const coins = move.coins !== 0 && t("square-coins", { coins: signed(move.coins) });
  if (finished.length > 0)
    return lines(move.label, t("square-finishes", { cards: finished }), coins);
  if (["place", "sow", "lay"].includes(move.kind) && !coins) return undefined;
  return lines(
    move.label,
    t("square-points", { points: signed(move.points) }),
    coins,
    move.card && more.seed && t("square-seed"),
  );
}

/** Why a cube cannot go here. Only coins that were laid keep it off an empty square. */
function barred(square: Square, { laid }: Extras) {
  if (square.cube || square.building) return t("square-taken");
  return t(laid ? "square-on-coin" : "square-off-coin");
}

interface Props {
  town: TownView;
  catalog: Catalog;
  /** Only for the town that is being played. */
  choices?: Choices;
  /** The squares to mark: a pattern that is pointed at, or what last changed. */
  marked?: number[];
  /** Whose it is, where its moves are to be played out. */
  seat?: number;
}

export function Town({ town, catalog, choices, marked = [], seat }: Props) {
  const explain = useExplain();
  const target = useTarget();
  const placing = Boolean(choices?.of("place").length);
  // A town that cannot be touched is one picture, which names what it holds.
  const whole =
    lines(
      ...town.squares.map((_, n) => {
        const there = contents(town, n, catalog);
        return there && squareLabel(n, there);
      }),
    ) || t("town-empty");
  return (
    <div class="tt-town" {...(!choices && { role: "img", "aria-label": whole })}>
      {town.squares.map((square, n) => {
        const move = choices?.moveAt(n);
        const at = seat === undefined ? undefined : `${seat}:${n}`;
        const inPattern = choices?.patternCube(n);
        const more = extras(town, n);
        const about = lines(describe(square, catalog, explain), describeExtras(more)) || undefined;
        const what: Target = move
          ? { plays: move, tip: outcome(move, catalog, more), label: outcome(move, catalog, more) }
          : (inPattern ?? {
              tip: about,
              label: squareLabel(n, about),
              why: placing ? barred(square, more) : null,
            });
        return (
          <div
            key={n}
            class="tt-square"
            data-anchor={at && `square:${at}`}
            data-name={choices && squareName(n)}
            data-pattern={inPattern ? "" : undefined}
            data-marked={marked.includes(n) ? "" : undefined}
            {...target(what)}
            {...(!choices && { tabindex: undefined })}
          >
            <Contents square={square} catalog={catalog} at={at} />
            <Pieces {...more} at={at} />
            {move && <Preview move={move} catalog={catalog} />}
          </div>
        );
      })}
    </div>
  );
}
