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
import { Choices, DieChanges } from "./Choices";
import { FaceDie, Sign } from "./symbols";
import type { Face, Props } from "./types";
import type { Catalog, Outcome } from "./types.gen";
import { tally, useDice } from "./useDice";
import { t } from "./words";

function meaning(face: Face, { triples, further }: Catalog) {
  if (face === "energy" || face === "claw" || face === "heart") return t(`meaning-${face}`);
  return t("meaning-number", { face, vp: triples[Number(face) - 1], further });
}

/** The dice, what they would do, and the choices that are not made on the board. */
export function Tray({ view, events, moves, catalog }: Props) {
  const target = useTarget();
  const tray = useDice({ view, events });
  const { slots } = tray;
  const keeps = moves.filter((move) => move.keep);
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
    (m) => !(m.keep || m.card || m.to || ["probe", "sweep"].includes(m.verb)),
  );
  const free = slots.length - held.length;
  return (
    <section class="kot-tray panel" aria-label={t("tray")}>
      <header>
        <SeatTag seat={view.active} />
        {view.asked === "roll" && <span>{t("tray-rolls", { count: view.rolls_left })}</span>}
        {view.outcome && <Preview outcome={view.outcome} />}
      </header>
      <div class="kot-dice" data-spot="dice" data-anchor="dice">
        {slots.map(({ face, kept }, place) => (
          <span
            key={place}
            class="kot-die"
            data-anchor={`die:${face} ${kept ? "" : "thrown"}`}
            data-text={t("tray-kept")}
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
        <Choices
          moves={others}
          brief={view.outcome !== null}
          affordable={moves.some((move) => move.card)}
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
