// How each event looks and sounds.
import type { ComponentChild } from "preact";
import {
  type Cues,
  Meeple,
  SOUNDS,
  type Sound,
  type Stage,
  say,
  signed,
  times,
  tune,
} from "../../kit";
import { Glyph, Good, RESOURCES, Shield, WarDie } from "./art";
import { cardOf } from "./props";
import type { Catalog, GameEvent, Stock } from "./types.gen";
import { t } from "./words";

const STEPS: Sound = [0, 130, 260, 390].map((at) => ({
  wave: "noise",
  hz: 500,
  at,
  ms: 50,
  gain: 2.5,
}));
const DRUMS: Sound = [0, 160, 260, 420].map((at) => ({
  wave: "sine",
  hz: 130,
  to: 60,
  at,
  ms: 170,
  gain: 2,
}));
const SPELL = tune("sine", 60, 880, 1109, 1319, 1760);
const GOODS = tune("triangle", 60, 587, 740).map((note) => ({ ...note, gain: 0.5 }));
const PEACE = tune("sine", 150, 440, 554, 659);
const LANDING = 440;

type Seat = number | null;
type Anchor = string | string[];
type Journey = { seat: Seat; origin: number; target: number; paid: Stock };

/** A phone shows one card at a time, and the tabs stand in for the others. */
const region = (n: number) => [`region:${n}`, `card:${cardOf(n)}`];
const own = (part: string, seat: Seat) => [`${part}:${seat}`, `player:${seat}`];

function pay(stage: Stage, paid: Stock, seat: Seat, to: Anchor) {
  for (const name of RESOURCES)
    stage.fly(times(paid[name], <Good name={name} size={26} />), own(name, seat), to);
  return stage;
}

function give(stage: Stage, gained: Stock, from: Anchor, seat: Seat) {
  for (const name of RESOURCES)
    stage.fly(times(gained[name], <Good name={name} size={26} />), from, own(name, seat));
  return stage.sound(GOODS);
}

function walk(stage: Stage, { seat, origin, target, paid }: Journey) {
  const meeple = `meeple:${seat}:${target}`;
  pay(stage, paid, seat, region(origin)).sound(STEPS);
  if (stage.shows(meeple) && cardOf(origin) === cardOf(target))
    return stage.arrive(meeple, region(origin)).wait();
  stage.fly(<Meeple seat={seat} size={38} />, region(origin), region(target));
  if (!stage.shows(meeple))
    stage.say([<Meeple key="" seat={seat} />, t("cue-move")], region(target), { ms: 800 });
  return stage.wait(LANDING).play(meeple, "pop");
}

const fall = (stage: Stage, seat: Seat, from: number, to: Seat) =>
  stage.fly(<Meeple seat={seat} lying size={34} />, region(from), own("meeples", to));

export function cues(catalog: Catalog): Cues<GameEvent> {
  const remark = (stage: Stage, seat: Seat, ...words: ComponentChild[]) =>
    stage.say(words, `player:${seat}`, { ms: 900 });
  const lose = (stage: Stage, { seat, paid }: { seat: Seat; paid: Stock }) =>
    pay(stage, paid, seat, "desk").sound(SOUNDS.loss).wait(300);
  return {
    side: (stage, { seat }) => stage.play(`card:${seat}`, "pulse").sound(SOUNDS.card),
    faction: (stage, { seat, faction }) =>
      remark(stage, seat, <Glyph name={faction} />, say(catalog.factions[faction].name)).sound(
        SOUNDS.card,
      ),
    start: (stage, { seat, target }) =>
      stage.play(`meeples:${seat}:${target}`, "pop").sound(SOUNDS.place),
    first: (stage, { seat }) => remark(stage, seat, t("cue-first")),
    select: (stage, { seat, action }) =>
      stage
        .fly(<Shield size={34} />, `player:${seat}`, `action:${action}`)
        .wait(LANDING)
        .play(`shield:${action}`, "pop")
        .sound(SOUNDS.place),
    pass: (stage, { seat }) => remark(stage, seat, t("cue-pass")).wait(200),
    clear: (stage, { round }) =>
      stage
        .play("action", "flip")
        .say(t("round-number", { round }), "actions")
        .sound(SOUNDS.card)
        .wait(300),
    trigger: (stage) => stage.say(t("cue-trigger"), ["actions", "desk"]).sound(DRUMS).wait(),
    gain: (stage, { seat, gained, regions }) => {
      const shown = regions.map((n) => `region:${n}`).filter((name) => stage.shows(name));
      RESOURCES.forEach((name, i) => {
        const sources = shown.filter((each) => stage.shows(`${each}:${name}`));
        const from = sources[0] ?? shown[i % shown.length] ?? "desk";
        stage.fly(times(gained[name], <Good name={name} size={26} />), from, own(name, seat));
      });
      stage.sound(GOODS).wait(220);
    },
    take: (stage, { seat, gained }) => give(stage, gained, "desk", seat).wait(220),
    magic: (stage, { seat, level, paid }) => {
      const rune = `rune:${seat}:${level}`;
      pay(stage, paid, seat, [rune, `player:${seat}`]).sound(SPELL);
      remark(
        stage.play(rune, "pulse"),
        seat,
        <Glyph name="research" />,
        t("cue-magic", { level }),
      ).wait(300);
    },
    drained: lose,
    glory: (stage, { seat, vp }) =>
      remark(stage, seat, t("cue-glory", { vp: signed(vp) })).wait(200),
    build: (stage, { seat, paid, level }) => {
      pay(stage, paid, seat, own("tower", seat)).wait(LANDING).sound(SOUNDS.place);
      remark(
        stage.play(`storey:${seat}:${level}`, "grow"),
        seat,
        <Glyph name="build" />,
        t("cue-build", { level }),
      );
    },
    research: (stage, { seat, paid, level }) => {
      const rune = `rune:${seat}:${level}`;
      pay(stage, paid, seat, [rune, `player:${seat}`])
        .wait(LANDING)
        .sound(SPELL);
      remark(
        stage.play(rune, "grow"),
        seat,
        <Glyph name="research" />,
        t("cue-research", { level }),
      );
    },
    expand: (stage, { seat, paid, target }) => {
      const meeple = `meeple:${seat}:${target}`;
      pay(stage, paid, seat, region(target)).wait(LANDING).play(meeple, "grow").sound(SOUNDS.place);
      if (!stage.shows(meeple)) remark(stage, seat, <Meeple seat={seat} />, "+1");
    },
    trade: (stage, { seat, paid, gained }) => {
      const market = ["action:trade", "desk"];
      give(pay(stage, paid, seat, market).wait(LANDING), gained, market, seat).wait(200);
    },
    stand: (stage, { seat, target }) =>
      stage.play(`meeples:${seat}:${target}`, "stomp").sound(SOUNDS.place).wait(200),
    move: walk,
    retreat: walk,
    escape: walk,
    token: (stage, { token, target }) =>
      stage
        .say(t("cue-token", { token: catalog.tokens[token].name }), region(target))
        .sound(SOUNDS.card)
        .wait(),
    robbed: lose,
    flee: lose,
    slay: (stage, { seat, paid }) => pay(stage, paid, seat, "desk").sound(SOUNDS.points).wait(),
    war: (stage, { target }) =>
      stage
        .say([<Glyph key="" name="war" />, t("cue-war")], region(target), { ms: 800 })
        .sound(DRUMS)
        .wait(300),
    reveal: (stage, { clash }) => {
      const dice = [
        <WarDie key="attack" seat={clash.attacker} bid={clash.attack_bid} />,
        <Glyph key="war" name="war" />,
        <WarDie key="defence" seat={clash.defender} bid={clash.defence_bid} />,
      ];
      stage.play("war-die", "tumble").say(dice, region(clash.region)).sound(SOUNDS.dice).wait(900);
    },
    pay: (stage, { seat, paid }) => pay(stage, paid, seat, "desk").wait(150),
    capture: (stage, { seat, target }) =>
      fall(stage, null, target, seat).sound(SOUNDS.points).wait(),
    peace: (stage, { target }) => stage.say(t("cue-peace"), region(target)).sound(PEACE).wait(),
    victory: (stage, { seat, target }) =>
      stage.play(`meeples:${seat}:${target}`, "stomp").sound(SOUNDS.points).wait(400),
    "alliance-over": (stage, { seat }) => remark(stage, seat, t("cue-alliance-over")),
    disband: (stage, { seat, origin }) => fall(stage, seat, origin, seat).sound(SOUNDS.loss).wait(),
  };
}
