import {
  lines,
  listed,
  SeatMark,
  seatColor,
  seatName,
  signed,
  useTable,
  useTarget,
} from "../../kit";
import { Stock } from "./Players";
import { Badge, Building, Glyph, Tally } from "./pieces";
import { gridOf, type Props, placeOf } from "./props";
import type { BuildingCard, Things } from "./types.gen";

const spelled = (goods: Things) => listed(Object.entries(goods).map(([name, n]) => `${n} ${name}`));

export function Province({ owner, ...props }: Props & { owner: number }) {
  const { seats } = useTable();
  const title = owner === props.seat ? "Your province" : `Province of ${seatName(seats, owner)}`;
  return (
    <section
      class="kb-province"
      aria-label={title}
      data-spot="province"
      style={{ "--owner": seatColor(owner), ...gridOf(props.catalog) }}
    >
      <h2>
        <SeatMark seat={owner} />
        <bdi>{title}</bdi>
        {owner === props.seat ? (
          <small>Build each row from the left</small>
        ) : (
          <Stock {...props} owner={owner} />
        )}
      </h2>
      {props.catalog.buildings.flatMap((row) =>
        row.map((card, column) => (
          <Site
            key={card.id}
            {...{ ...props, owner, card }}
            after={row[column - 1]}
            gold={
              props.view.provinces[owner].gold_costs[props.catalog.buildings.flat().indexOf(card)]
            }
          />
        )),
      )}
    </section>
  );
}

interface SiteProps extends Props {
  owner: number;
  card: BuildingCard;
  after?: BuildingCard;
  gold: number;
}

function Site({ view, catalog, seat, moves, owner, card, after, gold }: SiteProps) {
  const target = useTarget();
  const province = view.provinces[owner];
  const built = province.built.includes(card.id);
  const lacks: Things | undefined = province.lacks[card.id];
  const cost = Object.fromEntries(Object.entries({ ...card.cost, gold }).filter(([, n]) => n));
  const move = owner === seat ? moves.find((each) => each.building === card.id) : undefined;
  const exposed = province.exposed === card.id;
  const text = lines(
    `${card.name}, ${card.vp} VP`,
    card.text,
    built ? "Built." : `Costs ${spelled(cost) || "nothing"}.`,
    exposed && catalog.terms.exposed,
    !built && !lacks && `Needs the ${after?.name} first.`,
    lacks && Object.keys(lacks).length > 0 && `Short of ${spelled(lacks)}.`,
    move?.envoy && "This spends the envoy.",
  );
  const state = built ? "built" : lacks ? "next" : "later";
  return (
    <div
      class={`kb-site ${state} ${after ? "follows" : ""}`}
      data-anchor={`site:${owner}:${card.id}`}
      style={placeOf(catalog, card, 1)}
      {...target({ plays: move, confirm: true, tip: text, label: text, worded: true })}
    >
      <b class="kb-name">{card.name}</b>
      <Building id={card.id} />
      <small>{card.brief}</small>
      <footer>
        {built ? (
          <span class="kb-standing">
            {exposed && <Glyph name="buildings" />}
            {exposed ? "At risk" : "Built"}
          </span>
        ) : (
          <Tally of={cost} short={lacks} />
        )}
        {card.vp > 0 && <Badge name="vp" text={card.vp} />}
      </footer>
      {card.battle !== 0 && <Badge name="shield" text={signed(card.battle)} />}
    </div>
  );
}
