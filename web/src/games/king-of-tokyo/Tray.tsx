import {
  lines,
  MoveButton,
  SeatTag,
  type Target,
  useChoice,
  useTable,
  useTarget,
  withNames,
} from "../../kit";
import { Choices, DieChanges, FaceChoices } from "./Choices";
import { FaceDie, Sign, WildDie } from "./symbols";
import type { Face, Props } from "./types";
import type { Catalog, Outcome } from "./types.gen";
import { tally, useDice } from "./useDice";
import { t } from "./words";

const ON_THE_BOARD = ["probe", "sweep", "be", "name"];

function meaning(face: Face, { triples, further }: Catalog) {
  if (face === "energy" || face === "claw" || face === "heart") return t(`meaning-${face}`);
  return t("meaning-number", { face, vp: triples[Number(face) - 1], further });
}

/** The dice, what they would do, and the choices that are not made on the board. */
export function Tray({ view, events, moves, catalog }: Props) {
  const target = useTarget();
  const tray = useDice({ view, events });
  const { slots } = tray;
  const { wild = null, wild_kept = false, ice = null, numb = null } = view.extras ?? {};
  const [wildHeld, holdWild] = useChoice(wild_kept);
  const allKeeps = moves.filter((move) => move.keep);
  const keeps = allKeeps.filter((move) => (move.wild ?? wildHeld) === wildHeld);
  const keptBefore = [...slots.keys()].filter((place) => slots[place].kept);
  const [held, hold] = useChoice(view.asked === "roll" ? keptBefore : []);
  const [changing, change] = useChoice<number | null>(null);
  const faces = held.map((place) => slots[place]?.face);
  const reroll = keeps.find((move) => `${move.keep?.toSorted()}` === `${faces.toSorted()}`);
  const changes = (face: Face) => moves.filter((move) => move.to && move.face === face);
  if (keeps.length) tray.chosen = held;

  const touch = (face: Face, place: number): Target => {
    if (keeps.length) {
      const selected = held.includes(place);
      const wanted = (keep: Face[] = []) => tally(keep, face) - tally(faces, face);
      return {
        selected,
        quiet: selected,
        rapid: true,
        pick: () => hold(selected ? held.filter((each) => each !== place) : [...held, place]),
        toward: keeps.filter((move) => (selected ? wanted(move.keep) < 0 : wanted(move.keep) > 0)),
      };
    }
    if (changes(face).length) {
      const selected = changing === place;
      return {
        selected,
        pick: () => change(selected ? null : place),
        toward: selected ? [] : changes(face),
      };
    }
    const plays = moves.find((move) => move.verb === "probe" && move.face === face);
    return {
      plays,
      confirm: true,
      tip: plays ? lines(plays.label, plays.detail) : meaning(face, catalog),
    };
  };

  const others = moves.filter(
    (m) => !(m.keep || m.card || m.to || m.aside || ON_THE_BOARD.includes(m.verb)),
  );
  const free = slots.length - held.length + Number(wild !== null && !wildHeld);
  const side = wild === null ? undefined : catalog.modules?.wild[wild];
  return (
    <section
      class="kot-tray panel"
      aria-label={t("tray")}
      data-idle={view.turn === 0 ? "" : undefined}
    >
      <header>
        <SeatTag seat={view.active} />
        {view.asked === "roll" && <span>{t("tray-rolls", { count: view.rolls_left })}</span>}
        {numb && <span class="kot-chip">{t("tray-numb", { face: t(`face-${numb}`) })}</span>}
        {view.outcome && <Preview outcome={view.outcome} />}
      </header>
      <div class="kot-dice" data-spot="dice" data-anchor="dice">
        {slots.map(({ face, kept }, place) => (
          <span
            key={place}
            class="kot-die"
            data-anchor={`die:${face} ${kept ? "" : "thrown"}`}
            data-text={t("tray-kept")}
            data-numb={face === numb ? "" : undefined}
            data-kept={
              (keeps.length ? held.includes(place) : kept && view.asked === "roll") ? "" : undefined
            }
            {...target({
              label: t("tray-die", { number: place + 1, face: t(`face-${face}`) }),
              ...touch(face, place),
            })}
          >
            <FaceDie face={face} size="100%" green={place >= catalog.dice} />
          </span>
        ))}
        {ice && (
          <span class="kot-die" {...target({ tip: t("tray-ice", { face: t(`face-${ice}`) }) })}>
            <FaceDie face={ice} size="100%" frozen />
            <Sign name="ice" size="36%" />
          </span>
        )}
        {side && (
          <span
            class="kot-die"
            data-anchor={`die:wild ${wild_kept ? "" : "thrown"}`}
            data-text={t("tray-kept")}
            data-kept={
              view.asked === "roll" && (keeps.length ? wildHeld : wild_kept) ? "" : undefined
            }
            {...target({
              label: t("tray-wild", { ...side }),
              ...(keeps.length
                ? {
                    selected: wildHeld,
                    quiet: wildHeld,
                    rapid: true,
                    pick: () => holdWild(!wildHeld),
                    toward: allKeeps.filter((move) => move.wild !== wildHeld),
                  }
                : { tip: t("tray-wild", { ...side }) }),
            })}
          >
            <WildDie side={side} size="100%" />
          </span>
        )}
      </div>
      <div class="kot-choices" data-spot="choices">
        {keeps.length > 0 && (
          <MoveButton primary class="kot-roll" plays={reroll} why={t("tray-all-kept.why")}>
            {free ? t("move-roll", { count: free }) : t("tray-all-kept")}
          </MoveButton>
        )}
        {changing !== null && (
          <DieChanges moves={changes(slots[changing].face)} catalog={catalog} />
        )}
        <FaceChoices moves={moves.filter((move) => move.verb === "name")} />
        <Choices
          moves={others}
          brief={view.outcome !== null}
          affordable={moves.some((move) => move.card || move.aside)}
        />
      </div>
    </section>
  );
}

function Preview({ outcome }: { outcome: Outcome }) {
  const { seats } = useTable();
  const gains = [
    ["star", outcome.vp, "vp"],
    ["energy", outcome.energy, "energy"],
    ["heart", outcome.heal, "life"],
    ["claw", outcome.hits.some(Boolean) ? outcome.claws : 0, "damage"],
  ] as const;
  const shown = gains
    .filter(([, count]) => count > 0)
    .map(([sign, count, unit]) => (
      <b key={sign}>
        <Sign name={sign} /> {t(`preview.${unit}`, { count })}
      </b>
    ));
  return (
    <p class="kot-preview" data-spot="preview">
      {shown.length ? t.rich("preview", { gains: () => shown }) : t("preview-nothing")}
      <span>{outcome.notes.map((note) => withNames(note, seats)).join(" ")}</span>
    </p>
  );
}
