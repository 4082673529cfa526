import { type Legal, type Target, useChoice } from "../../kit";
import type { Move } from "./types.gen";
import { resourceWord, t } from "./words";

export type Option = Legal<Move>;

interface Selection {
  resource?: string;
  card?: string;
  /** The seat whose cube of that resource is to be fetched. */
  rival?: number;
  /** The cubes picked so far, where patterns overlap. */
  cubes: number[];
}

/** Sorts the legal moves onto the things that play them: squares, cards and the supply. */
export function useChoices(moves: Option[], named: string | null) {
  const [selection, select] = useChoice<Selection>({ cubes: [] });
  const of = (...kinds: string[]) => moves.filter((move) => kinds.includes(move.kind));
  const places = of("place");
  const gifts = of("gain", "replace");
  const builds = of("build");

  const fetchesOf = (rival?: number | null, resource?: string | null) =>
    of("fetch").filter((move) => move.rival === rival && move.resource === resource);

  const usual = places.find((move) => move.resource === named) ?? places[0];
  const resource = usual && (selection.resource ?? usual.resource);
  const card = selection.card ?? gifts[0]?.card;
  const candidates = builds.filter(
    (move) =>
      (!selection.card || move.card === selection.card) &&
      selection.cubes.every((square) => move.squares.includes(square)),
  );
  const direct = [
    ...places.filter((move) => move.resource === resource),
    ...gifts.filter((move) => move.card === card),
    ...fetchesOf(selection.rival, selection.resource),
    ...of("site", "store", "sell", "sow", "lay"),
  ];

  function patternCube(square: number): Target | undefined {
    if (selection.cubes.includes(square)) {
      const cubes = selection.cubes.filter((other) => other !== square);
      return {
        pick: () => select({ ...selection, cubes }),
        selected: true,
        label: t("cube-unpick"),
      };
    }
    const through = candidates.filter((move) => move.squares.includes(square));
    if (through.length === 0) return undefined;
    if (through.length === 1) return { plays: through[0], tip: through[0]?.label, confirm: true };
    return {
      pick: () => select({ ...selection, cubes: [...selection.cubes, square] }),
      toward: through,
      label: t("cube-pick", { count: through.length }),
      tip: t("cube-pick.tip", { count: through.length }),
    };
  }

  return {
    of,
    candidates,
    /** The resource that a click on a square would place. */
    resource,

    moveAt: (square: number) => direct.find((move) => move.squares[0] === square),
    patternCube,

    cardTarget(id: string): Target | undefined {
      const ours = moves.filter((move) => move.card === id && move.kind !== "site");
      const [first] = ours;
      if (!first) return undefined;
      if (ours.length === 1 && gifts.length === 0) return { plays: first, confirm: true };
      const again = selection.card === id && builds.length > 0;
      return {
        pick: () => select({ card: again ? undefined : id, cubes: [] }),
        toward: again ? ours.filter((move) => !candidates.includes(move)) : ours,
        selected: card === id,
      };
    },

    /** Each cube that can be fetched from a rival. */
    offers: () =>
      of("fetch")
        .filter((move) => move === fetchesOf(move.rival, move.resource)[0])
        .map((move) => {
          const [rival, resource] = [move.rival ?? 0, move.resource ?? ""];
          const selected = selection.rival === rival && selection.resource === resource;
          const pick = () => select(selected ? { cubes: [] } : { rival, resource, cubes: [] });
          const toward = selected ? [] : fetchesOf(rival, resource);
          return { rival, resource, target: { pick, toward, selected } };
        }),

    priceOf: (id: string) => places.find((move) => move.resource === id)?.price ?? 0,

    resourceTarget(id: string): Target | undefined {
      const plays = of("name", "mark", "stock").find((move) => move.resource === id);
      if (plays) return { plays };
      const toward = places.filter((move) => move.resource === id);
      if (toward.length === 0 || toward.length === places.length) return undefined;
      const words = { resource: resourceWord(id), count: toward[0].price } as const;
      return {
        pick: () => select({ resource: id, cubes: [] }),
        toward,
        selected: resource === id,
        label: words.count ? t("supply-buy", words) : t("supply-take", words),
      };
    },
  };
}

export type Choices = ReturnType<typeof useChoices>;
