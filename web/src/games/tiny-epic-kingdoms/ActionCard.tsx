import { ofKind, SeatMark, useTarget } from "../../kit";
import { Glyph, Shield } from "./art";
import type { Props } from "./props";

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
        const lines = [
          name,
          text,
          move?.note !== text && move?.note,
          unable && "You may still select it, and pass.",
          move &&
            `Able to follow: ${followers.map((other) => `{${other}}`).join(", ") || "nobody"}.`,
        ];
        const mood = view.action === id ? "current" : shielded ? "spent" : unable ? "unable" : "";
        return (
          <div
            key={id}
            class={`tek-action ${mood}`}
            data-anchor={`action action:${id}`}
            {...target({
              plays: move,
              label: move && "",
              tip: lines.filter(Boolean).join("\n"),
              why: shielded ? "It has a shield until the round ends." : null,
              confirm: Boolean(unable),
            })}
          >
            {shielded ? <Shield anchor={`shield:${id}`} /> : <Glyph name={id} size={30} />}
            <b>{name}</b>
            <small>{(move?.note === text ? null : move?.note) ?? catalog.actions[id].brief}</small>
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
          {view.round === 0 ? "Set-up" : view.last_round ? "Last round" : `Round ${view.round}`}
        </b>
        <small>
          {left} {left === 1 ? "shield" : "shields"} left
        </small>
      </p>
    </div>
  );
}
