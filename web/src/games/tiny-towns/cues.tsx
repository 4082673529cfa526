// How each event looks and sounds.

import { useMemo, useRef } from "preact/hooks";
import {
  type Cues,
  SOUNDS,
  type Sound,
  type Stage,
  say,
  signed,
  type TableProps,
  tune,
  useCues,
} from "../../kit";
import { cardOf } from "./Cards";
import { Building, Coin, Cube, Hammer, Seed } from "./pieces";
import type { Catalog, GameEvent, Move, Step, TownView, View } from "./types.gen";
import { resourceTitle, t } from "./words";

const GAVEL: Sound = [0, 120].map((at) => ({
  wave: "sine",
  hz: 420,
  to: 180,
  at,
  ms: 70,
  gain: 1.4,
}));
const RAISED: Sound = [...SOUNDS.place, ...tune("triangle", 80, 392, 523, 659)];
const BELLS = tune("sine", 170, 1047, 784, 880, 523);
const CLINK: Sound = tune("sine", 55, 1976, 2637);
const SPENT: Sound = tune("sine", 55, 2093, 1568);
const SPROUT: Sound = [{ wave: "sine", hz: 330, to: 990, ms: 260 }];
/** Just before a flight ends. */
const LANDING = 440;
const NEXT_TOWN = 110;

/** A seat sees its own moves at once, but the game tells of them only when the round closes. */
type OwnEvent = { kind: "own"; seat: number | null; text: string; data: { was: TownView } };

const cube = (resource: string) => (
  <span class="tt-flying">
    <Cube resource={resource} />
  </span>
);

const coins = (count: number) =>
  Array.from({ length: count }, () => (
    <span class="tt-flying">
      <Coin />
    </span>
  ));

export function useMotion({ view, catalog, seat, events }: TableProps<View, Move, Catalog>) {
  const last = useRef({ view, seat });
  const [before, all] = useMemo(() => {
    const was = last.current;
    last.current = { view, seat };
    if (seat === null || seat !== was.seat) return [was.view, events];
    const own: OwnEvent = { kind: "own", seat, text: "", data: { was: was.view.towns[seat] } };
    return [was.view, [own, ...events]];
  }, [events]);
  useCues(all, cues(catalog, before, view, seat));
}

function cues(
  catalog: Catalog,
  before: View,
  view: View,
  viewer: number | null,
): Cues<GameEvent | OwnEvent> {
  const building = (id: string) => (
    <span class="tt-flying">
      <Building card={cardOf(catalog, id)} />
    </span>
  );
  const supply = (resource: string) => [`pile:${resource}`, "supply"];
  const announce = (stage: Stage, { seat, resource }: { seat: number | null; resource: string }) =>
    stage
      .say([cube(resource), resourceTitle(resource)], [`player:${seat}`, "supply"], { ms: 800 })
      .sound(seat === null ? SOUNDS.card : GAVEL)
      .play(`pile:${resource}`, "pulse");

  /** A coin that was won from a square comes from there, and any other from the supply. */
  function trade(stage: Stage, seat: number, spent: number, won: number) {
    const [chest, was, now] = [`chest:${seat}`, before.towns[seat].chest, view.towns[seat].chest];
    const lying = (town: TownView["chest"]) => [...(town?.laid ?? []), ...(town?.buried ?? [])];
    const lifted = lying(was)
      .filter((n) => !lying(now).includes(n))
      .slice(0, won);
    if (spent > 0) stage.fly(coins(spent), chest, "supply").sound(SPENT);
    for (const n of lifted) stage.fly(coins(1), `square:${seat}:${n}`, chest);
    if (won > lifted.length) stage.fly(coins(won - lifted.length), "supply", chest);
    if (won > 0) stage.sound(CLINK);
  }

  const sprout = (stage: Stage, seat: number | null, square: number) =>
    stage
      .say(
        <span class="tt-flying">
          <Seed />
        </span>,
        `square:${seat}:${square}`,
        { bare: true },
      )
      .sound(SPROUT);

  /** The towns play at once, each a moment behind the last. */
  function reveal(stage: Stage, { seat, steps }: { seat: number | null; steps: Step[] }) {
    if (seat === null || seat === viewer) return;
    const cubes = before.towns[seat].squares.map((square) => square.cube);
    const square = (n: number) => `square:${seat}:${n}`;
    let used: number[] = [];
    let spent = 0;
    const land = () => {
      spent += LANDING;
      return stage.wait(LANDING);
    };
    for (const { kind, resource, squares } of steps) {
      const [n] = squares;
      const raised = view.towns[seat].squares[n]?.building;
      if (kind === "build") used = squares;
      else if (raised && ["site", "gain", "replace"].includes(kind)) {
        if (!used.length) stage.fly(building(raised), `card:${raised}`, square(n));
        for (const from of used) {
          const gone = cubes[from];
          if (gone) stage.fly(cube(gone), square(from), square(n));
        }
        land().play(`building:${seat}:${n}`, "grow").sound(RAISED);
        stage.say([building(raised), say(cardOf(catalog, raised).name)], `player:${seat}`, {
          ms: 900,
        });
        used = [];
      } else if (resource && kind === "cavern") {
        stage.fly(cube(resource), supply(resource), [`cavern:${seat}`, `player:${seat}`]);
      } else if (resource && kind === "sell") {
        stage.fly(cube(resource), square(n), supply(resource));
      } else if (resource && n !== undefined) {
        if (kind === "place") cubes[n] = resource;
        stage.fly(cube(resource), supply(resource), square(n));
        land().play(`cube:${seat}:${n}`, "pop").sound(SOUNDS.place);
      }
    }
    stage.wait(NEXT_TOWN - spent);
  }

  return {
    own: (stage, { seat, was }) => {
      const town = view.towns[seat ?? 0];
      const raised = town.squares.findIndex((now, n) => now.building !== was.squares[n].building);
      const site = raised < 0 ? `card:${town.pending}` : `square:${seat}:${raised}`;
      town.squares.forEach((now, n) => {
        const old = was.squares[n];
        if (now.cube && !old.cube) stage.play(`cube:${seat}:${n}`, "pop").sound(SOUNDS.place);
        if (old.cube && !now.cube) stage.fly(cube(old.cube), `square:${seat}:${n}`, site);
        if (now.building && now.building !== old.building)
          stage.play(`building:${seat}:${n}`, "grow").sound(RAISED);
      });
      if (town.cavern < was.cavern && before.named)
        stage.fly(cube(before.named), supply(before.named), [`cavern:${seat}`, `player:${seat}`]);
      if (was.seed !== null && town.seed === null) sprout(stage, seat, was.seed);
      if (was.seed === null && town.seed !== null)
        stage.play(`seed:${seat}:${town.seed}`, "pop").sound(SOUNDS.place);
      if (town.chest && was.chest) {
        const change = town.chest.coins - was.chest.coins;
        trade(stage, seat ?? 0, Math.max(0, -change), Math.max(0, change));
        for (const n of [...town.chest.laid, ...town.chest.buried]) {
          if (![...was.chest.laid, ...was.chest.buried].includes(n))
            stage.play(`coin:${seat}:${n}`, "pop").sound(CLINK);
        }
      }
    },
    coins: (stage, { seat, spent, won }) =>
      seat !== null && seat !== viewer && trade(stage, seat, spent, won),
    fetch: (stage, { seat, rival, shop, resource, square }) =>
      stage.fly(cube(resource), `square:${rival}:${shop}`, `square:${seat}:${square}`),
    sow: (stage, { seat, square }) =>
      seat !== viewer && stage.play(`seed:${seat}:${square}`, "pop").sound(SOUNDS.place),
    sprout: (stage, { seat, square }) => seat !== viewer && sprout(stage, seat, square),
    tree: (stage, { seat, square }) => stage.play(`seed:${seat}:${square}`, "grow").sound(SPROUT),
    keep: (stage, { monument }) => stage.arrive(`card:${monument}`).sound(SOUNDS.card),
    hammer: (stage, { seat, previous }) =>
      previous !== seat &&
      stage.wait(LANDING).fly(<Hammer />, `player:${previous}`, `player:${seat}`),
    name: announce,
    card: announce,
    free: (stage) => stage.say(t("supply-free"), "supply").sound(SOUNDS.card),
    shuffle: (stage) => stage.play("deck", "shake").sound(SOUNDS.card),
    refill: (stage, { slot }) => stage.play(`offer:${slot}`, "flip").sound(SOUNDS.card),
    place: reveal,
    build: reveal,
    earn: (stage, { seat, card, points }) =>
      stage
        .say([building(card), signed(points)], `player:${seat}`, { ms: 900 })
        .tick(`player:${seat}`)
        .play(`card:${card}`, "pulse"),
    complete: (stage, { seat }) => stage.say(t("town-complete"), `square:${seat}:5`).sound(BELLS),
  };
}
