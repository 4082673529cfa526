import { lines, ofKind, SeatMark, say, useTarget } from "../../kit";
import { Glyph, Shield } from "./art";
import type { Props } from "./props";
import { t } from "./words";

/** The six actions, the shields on them, and the round. */
export function ActionCard({ view, catalog, moves, seat }: Props) {
  const target = useTarget();
  const selections = ofKind(moves, "select");
  const left = catalog.shields - view.shields.length;
  return (
    <div class="tek-actions" data-spot="actions" data-anchor="actions">
      {Object.entries(catalog.actions).map(([id, { name, text }]) => {
        const move = selections.find((each) => each.choice === id);
        const shielded = view.shields.includes(id);
        const unable = move && view.obstacles.actions[id];
        const followers = move?.able?.filter((other) => other !== seat) ?? [];
        const note = move?.note && say(move.note) !== say(text) ? move.note : null;
        const about = lines(
          name,
          text,
          note,
          unable && t("select-anyway"),
          move &&
            t("select-followers", {
              count: followers.length,
              seats: followers.map((other) => `{${other}}`),
            }),
        );
        const mood = view.action === id ? "current" : shielded ? "spent" : unable ? "unable" : "";
        return (
          <div
            key={id}
            class={`tek-action ${mood}`}
            data-anchor={`action action:${id}`}
            {...target({
              plays: move,
              label: move && "",
              tip: about,
              why: shielded ? t("select-shielded") : null,
              confirm: Boolean(unable),
            })}
          >
            {shielded ? (
              <Shield anchor={`shield:${id}`} />
            ) : (
              <Glyph group="actions" name={id} size={30} />
            )}
            <b>{say(name)}</b>
            <small>{say(note ?? catalog.actions[id].brief)}</small>
            <span class="tek-followers">
              {followers.map((other) => (
                <SeatMark key={other} seat={other} size={11} />
              ))}
            </span>
          </div>
        );
      })}
      <p class={`tek-round ${view.last_round ? "last" : ""}`} data-spot="round">
        <b>
          {view.round === 0
            ? t("round-set-up")
            : view.last_round
              ? t("round-last")
              : t("round-number", { round: view.round })}
        </b>
        <small>{t("shields-left", { count: left })}</small>
      </p>
    </div>
  );
}
