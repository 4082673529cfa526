import { MoveButton, ofKind, SeatTag } from "../../kit";
import { Glyph, Goods } from "./art";
import { Bundles, Factions, Market, Sides } from "./choices";
import type { Props } from "./props";
import type { March } from "./useMarch";
import { War } from "./War";

/** What is going on, and every choice that is not a place on a map. */
export function Desk(props: Props & { march: March }) {
  const { view, moves, seat, march } = props;
  const kingdom = seat === null ? undefined : view.kingdoms[seat];
  const [purchase] = ofKind(moves, "build", "research");
  const [collect] = ofKind(moves, "collect");
  const note = moves.find((move) => ["expand", "retreat"].includes(move.kind))?.note;
  return (
    <div class="tek-choices" data-spot="desk">
      <War {...props} />
      {view.phase !== "bid" && <Situation {...props} />}
      {kingdom && moves.length > 0 && view.round > 0 && (
        <p class="tek-purse">
          You have <Goods stock={kingdom.stock} size={16} />
        </p>
      )}
      <Sides {...props} />
      <Factions {...props} />
      <Bundles {...props} />
      <Market {...props} />
      {moves.some((move) => move.target !== undefined) && (
        <p class="tek-note">
          {march.origin !== null || moves.every((move) => move.origin === undefined)
            ? `Pick a ringed region${march.optional ? ", or your meeple again to put it down" : ""}.`
            : "Pick a ringed meeple."}{" "}
          {note}
        </p>
      )}
      {ofKind(moves, "select").length > 0 && (
        <p class="tek-note">Pick an action above. Its small marks show who could follow.</p>
      )}
      {purchase && <p class="tek-note">{purchase.note}</p>}
      <div class="tek-row">
        {purchase && <MoveButton primary plays={purchase} />}
        {ofKind(moves, "stand", "disband", "flee", "pass").map((move) => (
          <MoveButton key={move.name} plays={move} />
        ))}
        {collect && kingdom && (
          <MoveButton plays={collect}>
            Collect <Goods stock={kingdom.income} free={kingdom.free_income} />
          </MoveButton>
        )}
      </div>
    </div>
  );
}

const HEADINGS: Record<string, string> = {
  side: "Choosing homes",
  faction: "Choosing factions",
  start: "Settling in",
  stock: "Starting resources",
  gain: "Resources to take",
  cost: "A price to pay",
  pay: "The price of war",
  leave: "Retreat",
  bandits: "Bandits!",
  dragon: "A dragon!",
  over: "The game is over",
};

function Situation({ view, catalog }: Props) {
  const { phase, active, action } = view;
  if (phase in HEADINGS || active === null) return <h2>{HEADINGS[phase]}</h2>;
  return (
    <h2>
      {action && <Glyph name={action} />}
      {action ? `${catalog.actions[action].name}, selected by` : "Next to select:"}
      <SeatTag seat={active} />
    </h2>
  );
}
