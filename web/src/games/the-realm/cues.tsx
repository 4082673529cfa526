// How each event looks and sounds.
import { type Cues, SOUNDS, type Sound, type Stage, times, tune } from "../../kit";
import { Badge } from "./symbols";
import { ALL_ARMS, Tile, Token } from "./tiles";
import type { Catalog, GameEvent, People } from "./types.gen";
import { t } from "./words";

const PAVING: Sound = [
  ...SOUNDS.place,
  { wave: "noise", hz: 2400, to: 900, at: 60, ms: 140, gain: 0.8 },
];
const HORN = tune("sawtooth", 130, 262, 349, 440).map((note) => ({ ...note, gain: 0.4 }));
const BELLS = tune("sine", 190, 784, 659, 523);
const FOLK = tune("triangle", 60, 494, 622).map((note) => ({ ...note, gain: 0.5 }));
const LANDING = 440;

type Seat = number | null;
type Won = { seat: Seat; cell: number; points: number };

const folk = (role: string, n: number) => times(n, <Badge name={role} size={26} />);
const amount = (badge: string, n: number) => [<Badge key={badge} name={badge} />, `+${n}`];

function score(stage: Stage, { seat, cell, points }: Won) {
  if (points === 0) return stage;
  return stage
    .say(amount("points", points), `cell:${cell}`, { ms: 900 })
    .fly(<Badge name="points" size={28} />, `cell:${cell}`, `score:${seat}`);
}

function lay(stage: Stage, event: Won, arms: number) {
  const tile = (
    <Token size={44}>
      <Tile seat={event.seat ?? 0} arms={arms} />
    </Token>
  );
  const cell = `cell:${event.cell}`;
  return score(stage.fly(tile, "deck", cell).wait(LANDING).play(cell, "pop").sound(PAVING), event);
}

export function cues(catalog: Catalog): Cues<GameEvent> {
  const claim = (stage: Stage, event: Won & { pay: People }) => {
    const cell = `cell:${event.cell}`;
    for (const [role, n] of Object.entries(event.pay))
      stage.fly(folk(role, n), `${role}:${event.seat}`, cell);
    score(stage.wait(LANDING).play(cell, "stomp").sound(SOUNDS.points), event).wait(300);
  };
  const attack = (stage: Stage, seat: Seat, cell: number, stake: number) =>
    stage
      .fly(folk("hunters", stake), `hunters:${seat}`, `cell:${cell}`)
      .play("roll", "tumble")
      .sound(SOUNDS.dice)
      .wait();
  return {
    draw: (stage) => stage.play("drawn", "flip").sound(SOUNDS.card),
    place: (stage, event) => lay(stage, event, event.arms),
    settle: (stage, event) => lay(stage, event, ALL_ARMS).sound(HORN),
    pass: (stage, { seat }) => stage.say(t("news-pass"), `player:${seat}`),
    promote: (stage, { seat, hunters, engineers }) =>
      stage
        .fly(folk("hunters", hunters), `villagers:${seat}`, `hunters:${seat}`)
        .fly(folk("engineers", engineers), `villagers:${seat}`, `engineers:${seat}`)
        .sound(FOLK),
    claim,
    ally: claim,
    conquer: (stage, event) => {
      const { seat, cell, roll } = event;
      score(attack(stage, seat, cell, roll.stake).play(`cell:${cell}`, "stomp").sound(HORN), event);
    },
    repel: (stage, { seat, cell, roll }) =>
      attack(stage, seat, cell, roll.stake).play(`hunters:${seat}`, "shake").sound(SOUNDS.loss),
    "new-year": (stage, { year }) =>
      stage
        .say(t("news-year", { year }), "calendar")
        .play("calendar", "pulse")
        .sound(BELLS)
        .wait(300),
    boost: (stage, { seat, villagers }) =>
      stage
        .fly(folk("villagers", villagers), "calendar", `villagers:${seat}`)
        .sound(FOLK)
        .wait(250),
    "no-boost": (stage, { seat }) =>
      stage
        .say(t("news-no-boost", { threshold: catalog.boost_threshold }), `player:${seat}`)
        .play(`villagers:${seat}`, "shake"),
    harvest: (stage, { seat, cell, villagers }) =>
      stage
        .play(`cell:${cell}`, "pulse")
        .fly(folk("villagers", villagers), `cell:${cell}`, `villagers:${seat}`)
        .sound(FOLK)
        .wait(250),
    anniversary: (stage, event) =>
      score(stage.play(`cell:${event.cell}`, "pulse").sound(SOUNDS.points), event).wait(250),
    bonus: (stage, { seat, points }) =>
      points > 0 &&
      stage.say(
        t.rich("news-growth", { points: () => amount("points", points) }),
        `player:${seat}`,
      ),
  };
}
