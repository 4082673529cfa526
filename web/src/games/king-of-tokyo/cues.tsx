// How each event looks and sounds.

import { type Cues, SOUNDS, type Sound, type Stage, say, times, tune } from "../../kit";
import { CardArt } from "./CardArt";
import { FaceDie, Sign, type SignName } from "./symbols";
import type { Face } from "./types";
import type { Catalog, GameEvent } from "./types.gen";
import { t } from "./words";

const SLASH: Sound = [{ wave: "noise", hz: 3800, to: 500, ms: 260, gain: 2.2 }];
const THUMP: Sound = [
  { wave: "sine", hz: 150, to: 45, ms: 260, gain: 2.4 },
  { wave: "noise", hz: 400, ms: 140, gain: 3 },
];
const ROAR: Sound = [
  { wave: "sawtooth", hz: 130, to: 62, ms: 650, gain: 0.9 },
  { wave: "noise", hz: 700, to: 250, ms: 650, gain: 2 },
];
const ZAP: Sound = [{ wave: "square", hz: 260, to: 1500, ms: 160, gain: 0.35 }];
const MUTATE = tune("triangle", 70, 330, 415, 523, 659);
const CACKLE = tune("sawtooth", 70, 392, 370, 349, 311);
const CHANT = tune("sine", 170, 147, 139, 147);
const FROST = tune("sine", 50, 2093, 1568, 2637);
const CLIMB = tune("square", 90, 262, 330, 392, 523);
const MEND = tune("sine", 90, 523, 698);

const BURST =
  "M0-30l7 14l16-7l-5 16l14 7l-15 6l6 17l-16-7l-7 15l-7-15l-16 7l6-17l-15-6l14-7l-5-16l16 7Z";

const MOST_SIGNS = 20;

type Seat = number | null;

const signs = (name: SignName, n: number) =>
  times(Math.min(n, MOST_SIGNS), <Sign name={name} size={30} />);
/** A monster's cards are out of sight on a phone, where its panel stands in for them. */
const held = (card: string, seat: Seat) => [`card:${card}`, `panel:${seat}`];

export function cues({ cards }: Catalog, viewer: Seat): Cues<GameEvent> {
  const art = (card: string) => <CardArt card={cards[card]} />;
  const gain =
    (sign: SignName, sound: Sound) =>
    (stage: Stage, { seat, change, cause }: { seat: Seat; change: number; cause: string }) => {
      const from =
        cause === "dice" ? [`die:${sign}`, "dice"] : [`card:${cause}`, `monster:${seat}`];
      stage.fly(signs(sign, change), from, `${sign}:${seat}`).sound(sound).wait(330);
      if (sign === "heart") stage.tick(`life:${seat}`);
    };
  const lose =
    (sign: SignName) =>
    (stage: Stage, { seat, change, card }: { seat: Seat; change: number; card: string }) =>
      stage.fly(signs(sign, -change), `${sign}:${seat}`, [`card:${card}`, "tokyo"]).wait(200);
  const walk = (stage: Stage, seat: Seat) => stage.arrive(`monster:${seat}`);
  const uses = (stage: Stage, { seat, card }: { seat: Seat; card: string }) =>
    stage.say(say(cards[card].name), `monster:${seat}`).play(`card:${card}`, "pulse").wait(300);
  const announce = (stage: Stage, seat: Seat, card: string) => {
    const { name, text } = cards[card];
    const shown = (
      <div class="kot-card kot-purchase">
        {art(card)}
        <div>
          <b>{say(name)}</b>
          <p>{say(text)}</p>
        </div>
      </div>
    );
    if (seat !== viewer) stage.say(shown, "tokyo", { bare: true, ms: 2200 });
    stage.wait();
  };
  const throws = (stage: Stage, { seat, rolled }: { seat: Seat; rolled: Face[] }) => {
    const dice = rolled.map((face, i) => <FaceDie key={i} face={face} size={24} />);
    stage.say(dice, `monster:${seat}`).sound(SOUNDS.dice).wait();
  };
  const gear = (seat: Seat) => [`gear:${seat}`, `panel:${seat}`];
  const sends =
    (sign: SignName, sound: Sound) =>
    (stage: Stage, { seat, source }: { seat: Seat; source: Seat }) =>
      stage.fly(signs(sign, 1), `monster:${source}`, gear(seat)).sound(sound).wait(300);
  return {
    turn: (stage, { seat }) => stage.play(`panel:${seat}`, "pulse"),
    roll: (stage) => stage.play("thrown", "tumble").sound(SOUNDS.dice).wait(620),
    die: (stage, event) => uses(stage.play(`die:${event.to}`, "flip").sound(SOUNDS.place), event),
    "extra-roll": uses,
    use: uses,
    counters: (stage, { card }) => stage.play(`card:${card}`, "pulse").wait(200),
    claws: (stage, { seat, change, card }) =>
      stage.fly(signs("claw", change), held(card, seat), "dice").sound(SLASH).wait(200),
    vp: gain("star", SOUNDS.points),
    energy: gain("energy", ZAP),
    heal: gain("heart", MEND),
    "lose-vp": lose("star"),
    "lose-energy": lose("energy"),
    "lose-life": (stage, event) => lose("heart")(stage.tick(`life:${event.seat}`), event),
    spend: lose("energy"),
    smash: (stage, { seat, change, targets }) => {
      if (!targets.length) return;
      stage.play(`body:${seat}`, "stomp").sound(SLASH);
      for (const each of targets)
        stage.fly(signs("claw", Math.min(change, 4)), `monster:${seat}`, `monster:${each}`);
      stage.wait();
    },
    hit: (stage, { seat, change }) =>
      stage
        .play(`body:${seat}`, "shake")
        .tick(`life:${seat}`)
        .say(<Burst change={change} />, `monster:${seat}`, { bare: true, ms: 900 })
        .sound(THUMP)
        .wait(130),
    block: uses,
    camouflage: throws,
    tokens: (stage, { seat, source, poison, shrink }) => {
      const tokens = [...signs("poison", poison), ...signs("shrink", shrink)];
      stage.fly(tokens, `monster:${source}`, `panel:${seat}`).wait(200);
    },
    cure: (stage, { seat, card }) =>
      stage.fly(signs("heart", 1), card ? held(card, seat) : "dice", `panel:${seat}`).sound(MEND),
    enter: (stage, { seat }) => walk(stage, seat).sound(ROAR).wait(),
    stay: (stage, { seat }) =>
      stage.say(t("scene-stays"), `monster:${seat}`, { ms: 900 }).wait(200),
    yield: (stage, { seat }) =>
      walk(stage, seat)
        .say(t("scene-yields"), `monster:${seat}`, { ms: 900 })
        .sound(SOUNDS.card)
        .wait(300),
    shift: (stage, { seat }) => walk(stage, seat).wait(200),
    reborn: (stage, { seat }) => stage.play(`body:${seat}`, "grow").sound(MEND).wait(),
    eliminated: (stage, { seat }) =>
      walk(stage.wait(300), seat)
        .say(t("scene-eliminated"), `panel:${seat}`)
        .sound(SOUNDS.loss)
        .wait(),
    sweep: (stage, { seat, price, cards: swept }) => {
      stage.fly(signs("energy", price), `energy:${seat}`, "deck").sound(SOUNDS.card);
      for (const card of swept) stage.fly(art(card), `card:${card}`, "deck");
      stage.wait(400);
    },
    reveal: (stage, { card }) => stage.arrive(`card:${card}`, "deck").sound(SOUNDS.card).wait(160),
    buy: (stage, { seat, card, price, seller }) => {
      const shop = seller === null ? "market" : `panel:${seller}`;
      stage.fly(signs("energy", price), `energy:${seat}`, shop).sound(ZAP);
      stage.fly(art(card), [`card:${card}`, "deck"], `panel:${seat}`);
      announce(stage, seat, card);
    },
    sell: (stage, { seat, card, price }) =>
      stage
        .fly(art(card), held(card, seat), "deck")
        .fly(signs("energy", price), "deck", `energy:${seat}`),
    discard: (stage, { seat, card }) => stage.fly(art(card), held(card, seat), "deck"),
    mimic: (stage, { seat, card }) =>
      stage.say(t("scene-copy", { card: cards[card].name }), `panel:${seat}`).sound(SOUNDS.card),
    become: (stage, { seat }) => stage.play(`body:${seat}`, "grow").sound(ROAR).wait(300),
    evolve: (stage, { seat }) =>
      stage
        .play(`body:${seat}`, "grow")
        .fly(signs("evolution", 1), `monster:${seat}`, gear(seat))
        .sound(MUTATE)
        .wait(300),
    play: (stage, { seat, card }) =>
      announce(stage.fly(art(card), held(card, seat), `monster:${seat}`).sound(MUTATE), seat, card),
    take: (stage, { seat, card }) => {
      stage.fly(art(card), [`card:${card}`, "gauge", "tokyo"], `panel:${seat}`).sound(SOUNDS.card);
      announce(stage, seat, card);
    },
    "turn-up": (stage, { cards: shown }) => {
      for (const card of shown.slice(0, 4)) stage.fly(art(card), "deck", "tokyo");
      stage.sound(SOUNDS.card).wait(300);
    },
    trial: throws,
    target: sends("target", ZAP),
    numbed: sends("ice", FROST),
    numb: (stage, { face, target }) =>
      stage
        .say(<FaceDie face={face} frozen />, `monster:${target}`)
        .sound(FROST)
        .wait(),
    ice: (stage, { face }) => stage.play(`die:${face}`, "flip").sound(FROST).wait(300),
    win: (stage, event) => uses(stage.sound(ROAR), event),
    wickedness: (stage, { seat, change }) =>
      stage.fly(signs("wickedness", change), "dice", gear(seat)).sound(CACKLE).wait(330),
    cultists: (stage, { seat, change }) => {
      const [from, to] = change > 0 ? ["dice", gear(seat)] : [gear(seat), `monster:${seat}`];
      stage
        .fly(signs("cultist", Math.abs(change)), from, to)
        .sound(CHANT)
        .wait(300);
    },
    climb: (stage, { seat, card }) =>
      stage
        .fly(art(card), [`level:${card}`, "tokyo"], `panel:${seat}`)
        .play(`body:${seat}`, "stomp")
        .sound(CLIMB)
        .wait(),
    berserk: (stage, { seat }) =>
      stage
        .play(`body:${seat}`, "shake")
        .say(t("gear-berserk"), `monster:${seat}`)
        .sound(ROAR)
        .wait(),
    calm: (stage, { seat }) => stage.say(t("scene-calm"), `monster:${seat}`, { ms: 900 }),
    wild: (stage) => stage.play("die:wild", "tumble").sound(SOUNDS.dice),
  };
}

function Burst({ change }: { change: number }) {
  return (
    <svg class="kot-burst" viewBox="-32 -32 64 64" aria-hidden="true">
      <path d={BURST} fill="#d61f2c" stroke="#ffe066" stroke-width="3" />
      <text y="7">−{-change}</text>
    </svg>
  );
}
