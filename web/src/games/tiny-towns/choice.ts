import { type Legal, type Target, useChoice } from "../../kit";
import type { Move } from "./types.gen";
import { resourceName, t } from "./words";

export type Option = Legal<Move>;

interface Selection {
  resource?: string;
  card?: string;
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

  const resource =
    selection.resource ?? (places.find((move) => move.resource === named) ?? places[0])?.resource;
  const card = selection.card ?? gifts[0]?.card;
  const candidates = builds.filter(
    (move) =>
      (!selection.card || move.card === selection.card) &&
      selection.cubes.every((square) => move.squares.includes(square)),
  );
  const direct = [
    ...places.filter((move) => move.resource === resource),
    ...gifts.filter((move) => move.card === card),
    ...of("site", "store"),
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

    resourceTarget(id: string): Target | undefined {
      const plays = of("name", "mark").find((move) => move.resource === id);
      if (plays) return { plays };
      const toward = places.filter((move) => move.resource === id);
      if (toward.length === 0 || toward.length === places.length) return undefined;
      return {
        pick: () => select({ resource: id, cubes: [] }),
        toward,
        selected: resource === id,
        label: t("supply-take", { resource: resourceName(id) }),
      };
    },
  };
}

export type Choices = ReturnType<typeof useChoices>;
