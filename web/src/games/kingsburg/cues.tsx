// How each event looks and sounds.
import type { ComponentChild } from "preact";
import {
  type Cues,
  Die,
  SeatMark,
  SOUNDS,
  type Sound,
  type Stage,
  say,
  type Text,
  times,
  tune,
} from "../../kit";
import { Building, Cameo, Dice, Fate, Glyph, type IconName, SoldierToken } from "./pieces";
import { buildingOf } from "./props";
import type { Catalog, GameEvent, Things } from "./types.gen";
import { t } from "./words";

const COINS: Sound = tune("sine", 55, 1760, 2349, 2093).map((note) => ({ ...note, gain: 0.5 }));
const HAMMER: Sound = [0, 140, 280].flatMap((at) => [
  { wave: "noise" as const, hz: 900, at, ms: 60, gain: 3 },
  { wave: "sine" as const, hz: 320, to: 150, at, ms: 80 },
]);
const HORN: Sound = [
  { wave: "sawtooth", hz: 147, ms: 320, gain: 0.6 },
  { wave: "sawtooth", hz: 220, at: 240, ms: 700, gain: 0.6 },
];
const HERALD = tune("square", 90, 392, 523, 659).map((note) => ({ ...note, gain: 0.3 }));
const BELL: Sound = [
  { wave: "sine", hz: 330, ms: 900, gain: 0.7 },
  { wave: "sine", hz: 797, ms: 600, gain: 0.3 },
];

type Seat = number | null;
type Anchor = string | string[];

/** Where a seat keeps something: on one's own desk, or else as near as the screen shows. */
const store = (name: string, seat: Seat) => [
  `own-${name}:${seat}`,
  `${name}:${seat}`,
  `player:${seat}`,
];
const site = (id: string, seat: Seat) => [`site:${seat}:${id}`, `card:${id}`, `plot:${seat}`];

const advisor = (number: number) => [`advisor:${number}`, "court"];

function each(things: Things, fly: (pieces: ComponentChild[], name: string) => void) {
  for (const [name, n] of Object.entries(things))
    fly(times(Math.abs(n), <Glyph name={name as IconName} size={28} />), name);
}

function give(stage: Stage, things: Things, from: Anchor, seat: Seat) {
  each(things, (pieces, name) => stage.fly(pieces, from, store(name, seat)).wait(60));
  return stage.sound(things.vp ? SOUNDS.points : COINS);
}

function take(stage: Stage, things: Things, seat: Seat, to: Anchor) {
  each(things, (pieces, name) => stage.fly(pieces, store(name, seat), to));
  return stage;
}

export function cues(catalog: Catalog): Cues<GameEvent> {
  const income = (stage: Stage, seat: Seat, buildings: string[], things: Things) =>
    give(stage, things, site(buildings[0], seat), seat).wait(120);
  const roll = (stage: Stage, { seat }: { seat: Seat }) =>
    stage.play(`die:${seat}`, "tumble").sound(SOUNDS.dice);
  const remark =
    (words: string) =>
    (stage: Stage, { seat }: { seat: Seat }) =>
      stage.say(words, `player:${seat}`, { ms: 900 });
  return {
    phase: (stage) => stage.wait(100).play("phase", "pulse"),
    aid: (stage, { seat }) =>
      stage.fly(<Glyph name="aid" size={34} />, "phase", `player:${seat}`).wait(200),
    "aid-good": (stage, { seat, gain }) => give(stage, gain, "phase", seat).wait(200),
    "kings-reward": (stage, { seats, vp }) => {
      for (const seat of seats) give(stage, { vp }, "phase", seat);
      stage.sound(HERALD).wait();
    },
    envoy: (stage, { seat }) =>
      seat !== null &&
      stage
        .fly(<Glyph name="envoy" size={40} />, "phase", `player:${seat}`)
        .sound(HERALD)
        .wait(),
    block: (stage) => stage.play("visitor:null", "tumble"),
    guild: (stage, { seat, buildings, gold }) => income(stage, seat, buildings, { gold }),
    inn: (stage, { seat, buildings, tokens }) => income(stage, seat, buildings, { tokens }),
    embassy: (stage, { seat, buildings, vp }) => income(stage, seat, buildings, { vp }),
    cathedral: (stage, { seat, buildings, vp }) => income(stage, seat, buildings, { vp }),
    use: (stage, { seat, building, pay }) =>
      take(stage, pay, seat, site(building, seat)).play(site(building, seat)[0], "pulse").wait(),
    gain: (stage, { seat, building, owner, things }) =>
      give(stage, things, site(building, owner), seat).wait(120),
    loss: (stage, { seat, building, owner, things }) =>
      take(stage, things, seat, site(building, owner)).sound(SOUNDS.loss).wait(),
    theft: (stage, { seat, owner, things }) =>
      give(stage, things, `player:${seat}`, owner).play(`player:${seat}`, "shake").wait(),
    lookout: (stage, { building, owner }) => stage.play(site(building, owner)[0], "pulse"),
    ruin: (stage, { seat, ruin }) =>
      stage
        .fly(<Building id={ruin} size={44} />, site(ruin, seat), "army")
        .play(`player:${seat}`, "shake")
        .sound(SOUNDS.loss)
        .wait(),
    roll,
    reroll: roll,
    "turn-die": roll,
    "set-dice": roll,
    place: (stage, { seat, advisor: number, dice, token, shift }) => {
      // The last dice of a season are taken off again in the same move.
      const group = `visitor:${seat}:${number}`;
      const hand = store("dice", seat);
      if (stage.shows(group)) stage.arrive(group, hand);
      else stage.fly(<Dice {...{ dice, seat, token, shift }} />, hand, advisor(number));
      stage.wait(450).sound(SOUNDS.place).play(`advisor:${number}`, "pulse");
    },
    pass: (stage, event) => remark(t("cue-pass"))(stage, event).wait(200),
    idle: remark(t("cue-idle")),
    decline: remark(t("cue-decline")),
    reward: (stage, { seat, advisor: number, gain, price }) => {
      take(stage, { vp: price }, seat, advisor(number)).play(`advisor:${number}`, "pulse");
      give(stage, gain, advisor(number), seat).wait(260);
    },
    trade: (stage, { seat, advisor: number, pay, gain }) =>
      give(take(stage, pay, seat, advisor(number)).wait(), gain, advisor(number), seat).wait(260),
    peek: (stage, { seat }) =>
      stage.fly(<Glyph name="peek" size={30} />, `player:${seat}`, "army").wait(200),
    enemy: (stage) => stage.play("enemy", "flip").sound(SOUNDS.card),
    build: (stage, { seat, building, pay }) => {
      const [plot] = site(building, seat);
      const label = (
        <>
          <Building id={building} size={40} />
          {say(buildingOf(catalog, building).name)}
        </>
      );
      take(stage, pay, seat, site(building, seat)).wait(420).sound(HAMMER);
      if (stage.shows(plot)) stage.play(plot, "stomp");
      else stage.say(label, `player:${seat}`);
      stage.wait();
    },
    donate: (stage, { seat, building, pay, tokens, vp }) =>
      income(take(stage, { ...pay, tokens }, seat, site(building, seat)).wait(), seat, [building], {
        vp,
      }),
    recruit: (stage, { seat, pay }) =>
      take(stage, pay, seat, "army")
        .wait(400)
        .fly(<Glyph name="soldiers" size={34} />, "army", store("soldiers", seat))
        .sound(SOUNDS.place),
    invasion: (stage) =>
      stage
        .play("invader", "flip")
        .sound(HORN)
        .wait()
        .play("kings-die", "tumble")
        .sound(SOUNDS.dice)
        .wait(),
    battle: (stage, { seat, outcome, spoils, ruin }) => {
      const field = ["invader", "army"];
      stage.play(`verdict:${seat}`, "pop");
      if (outcome === "win") give(stage, spoils, field, seat);
      if (outcome === "loss")
        take(stage, spoils, seat, field).play(`player:${seat}`, "shake").sound(SOUNDS.loss);
      if (ruin) stage.fly(<Building id={ruin} size={44} />, site(ruin, seat), field);
      stage.wait(350);
    },
    ...moduleCues(catalog),
    hero: (stage, { seat, vp }) => give(stage, { vp }, ["invader", "army"], seat).wait(),
  };
}

function moduleCues(catalog: Catalog): Cues<GameEvent> {
  const title = (picture: ComponentChild, name: Text) => (
    <>
      {picture}
      {say(name)}
    </>
  );
  const bring = (stage: Stage, name: IconName, from: Anchor, seat: Seat) =>
    stage
      .fly(<Glyph name={name} size={32} />, from, `player:${seat}`)
      .sound(SOUNDS.place)
      .wait(200);
  return {
    chosen: (stage, { seat }) => stage.play(`player:${seat}`, "pulse").sound(SOUNDS.card),
    governor: (stage, { seat, card }) =>
      stage
        .say(title(<Cameo id={card} />, catalog.governors[card].name), `player:${seat}`, {
          ms: 1600,
        })
        .sound(HERALD)
        .wait(),
    dismiss: (stage, { seat, card }) =>
      stage
        .fly(<Cameo id={card} />, `player:${seat}`, ["invader", "army"])
        .sound(SOUNDS.card)
        .wait(),
    lay: (stage, { seat, buildings }) =>
      stage
        .fly(
          buildings.map((id) => <Building key={id} id={id} size={36} />),
          "court",
          `player:${seat}`,
        )
        .sound(SOUNDS.card)
        .wait(),
    destiny: (stage, { binding }) =>
      stage
        .play("destiny", "flip")
        .say(
          title(<Fate id={binding} size={56} />, catalog.destiny[binding].name),
          ["court", "destiny"],
          { ms: 2200 },
        )
        .sound(BELL)
        .wait(900),
    doom: (stage) => stage.say(t("realm-doom"), "destiny", { ms: 2200 }).sound(HORN).wait(),
    omen: (stage, { die }) =>
      stage
        .say(<Die value={die} size={32} />, "destiny", { ms: 1100 })
        .sound(SOUNDS.dice)
        .wait(),
    gift: (stage, { seat, advisor: number, gain }) =>
      give(stage, gain, advisor(number), seat).wait(200),
    mark: (stage, { seat, advisor: number }) =>
      stage
        .fly(<SeatMark seat={seat ?? 0} size={26} />, `player:${seat}`, advisor(number))
        .wait()
        .sound(SOUNDS.place),
    fog: (stage, { seat }) => give(stage, { tokens: 1 }, "destiny", seat).wait(200),
    lend: (stage, { seat, building, owner }) => bring(stage, "aid", site(building, owner), seat),
    "move-group": (stage, { left, advisor: number }) =>
      stage
        .fly(<Glyph name="crown" size={30} />, advisor(left), advisor(number))
        .wait()
        .sound(SOUNDS.place),
    found: (stage, { seat, building, source }) =>
      stage
        .fly(<Building id={building} size={44} />, site(source, seat), site(building, seat))
        .wait()
        .sound(HAMMER),
    "token-recruit": (stage, { seat, pay }) =>
      bring(take(stage, pay, seat, "army").wait(400), "soldiers", "army", seat),
    rally: (stage, { seat, building }) => bring(stage, "shield", site(building, seat), seat),
    escape: (stage, { seat }) => bring(stage, "shield", ["invader", "army"], seat),
    "soldier-token": (stage, { seat, token }) =>
      stage
        .fly(<SoldierToken number={token} />, `player:${seat}`, [`levy:${seat}`, "army"])
        .sound(SOUNDS.place)
        .wait(200),
    "own-die": (stage, { seat, die }) =>
      stage.say(<Die value={die} size={28} />, `player:${seat}`, { ms: 900 }).sound(SOUNDS.dice),
    "token-score": (stage, { seat, vp }) =>
      give(stage, { vp }, [`reserves:${seat}`, "army"], seat).wait(120),
  };
}
