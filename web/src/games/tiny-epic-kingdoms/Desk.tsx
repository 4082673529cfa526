import { MoveButton, ofKind, SeatTag, say } from "../../kit";
import { Glyph, Goods } from "./art";
import { Bundles, Factions, Market, Sides } from "./choices";
import type { Props } from "./props";
import type { March } from "./useMarch";
import { War } from "./War";
import { t } from "./words";

/** What is going on, and every choice that is not a place on a map. */
export function Desk(props: Props & { march: March }) {
  const { view, moves, seat, march } = props;
  const kingdom = seat === null ? undefined : view.kingdoms[seat];
  const [purchase] = ofKind(moves, "build", "research");
  const [use] = ofKind(moves, "use");
  const [collect] = ofKind(moves, "collect");
  const note = moves.find((move) => ["expand", "retreat"].includes(move.kind))?.note;
  return (
    <div class="tek-choices" data-spot="desk">
      <War {...props} />
      {view.phase !== "bid" && <Situation {...props} />}
      {kingdom && moves.length > 0 && view.round > 0 && (
        <p class="tek-purse">
          {t.rich("desk-purse", { goods: () => <Goods stock={kingdom.stock} size={16} /> })}
        </p>
      )}
      <Sides {...props} />
      <Factions {...props} />
      <Bundles {...props} />
      <Market {...props} />
      {moves.some((move) => move.target !== undefined) && (
        <p class="tek-note">
          {march.origin !== null || moves.every((move) => move.origin === undefined)
            ? t(march.optional ? "desk-region-or-back" : "desk-region")
            : t("desk-meeple")}{" "}
          {say(note)}
        </p>
      )}
      {ofKind(moves, "select").length > 0 && <p class="tek-note">{t("desk-select")}</p>}
      {purchase && <p class="tek-note">{say(purchase.note)}</p>}
      <div class="tek-row">
        {purchase && <MoveButton primary plays={purchase} />}
        {use && <MoveButton primary class="tek-use" plays={use} />}
        {ofKind(moves, "stand", "disband", "flee", "pass").map((move) => (
          <MoveButton key={move.name} plays={move} />
        ))}
        {collect && kingdom && (
          <MoveButton plays={collect}>
            {t.rich("desk-collect", {
              goods: () => <Goods stock={kingdom.income} free={kingdom.free_income} />,
            })}
          </MoveButton>
        )}
      </div>
    </div>
  );
}

function Situation({ view, catalog }: Props) {
  const { phase, active, action } = view;
  const heading = t.maybe(`heading-${phase}`);
  if (heading || active === null) return <h2>{heading}</h2>;
  const tags = { seat: () => <SeatTag seat={active} /> };
  return (
    <h2>
      {action && <Glyph group="actions" name={action} />}
      {action
        ? t.rich("desk-selected", tags, { action: catalog.actions[action].name })
        : t.rich("desk-next", tags)}
    </h2>
  );
}
