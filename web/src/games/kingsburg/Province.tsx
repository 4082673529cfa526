import {
  lines,
  listed,
  ofKind,
  SeatMark,
  say,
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
import { counted, t } from "./words";

export function Province({ owner, ...props }: Props & { owner: number }) {
  const { seats } = useTable();
  const title =
    owner === props.seat ? t("province-own") : t("province-of", { name: seatName(seats, owner) });
  return (
    <section
      class="kb-province"
      aria-label={title}
      data-spot="province"
      data-tall={props.catalog.buildings.length > 6 || undefined}
      style={{ "--owner": seatColor(owner), ...gridOf(props.catalog) }}
    >
      <h2>
        <SeatMark seat={owner} />
        <bdi>{title}</bdi>
        {owner === props.seat ? (
          <small>{t("province-rule")}</small>
        ) : (
          <Stock {...props} owner={owner} />
        )}
      </h2>
      {props.catalog.buildings.flatMap((row) =>
        row.map((card, column) => (
          <Site key={card.id} {...{ ...props, owner, card }} after={row[column - 1]} />
        )),
      )}
    </section>
  );
}

interface SiteProps extends Props {
  owner: number;
  card: BuildingCard;
  after?: BuildingCard;
}

function Site({ view, catalog, seat, moves, owner, card, after }: SiteProps) {
  const target = useTarget();
  const province = view.provinces[owner];
  const built = province.built.includes(card.id);
  const lacks: Things | undefined = province.lacks[card.id];
  const cost: Things = province.costs[card.id] ?? card.cost;
  const uses = ofKind(moves, "use").filter((each) => each.source === card.id);
  const own = uses.length === 1 ? uses[0] : moves.find((each) => each.building === card.id);
  const move = owner === seat ? own : undefined;
  const exposed = province.exposed === card.id;
  const text = lines(
    t("site-title", { building: card.name, vp: card.vp }),
    card.text,
    built ? t("site-is-built") : t("site-cost", { goods: listed(counted(cost)) || t("nothing") }),
    province.spent.includes(card.id) && t("site-spent"),
    exposed && catalog.terms.exposed,
    !built && !lacks && t("site-needs", { building: after?.name }),
    lacks && Object.keys(lacks).length > 0 && t("site-short", { goods: counted(lacks) }),
    move?.kind === "use" && move.label,
    move?.envoy && t("site-envoy"),
  );
  const state = built ? "built" : lacks ? "next" : "later";
  return (
    <div
      class={`kb-site ${state} ${after ? "follows" : ""}`}
      data-anchor={`site:${owner}:${card.id}`}
      style={placeOf(catalog, card, 1)}
      {...target({ plays: move, confirm: true, tip: text, label: text, worded: true })}
    >
      <b class="kb-name">{say(card.name)}</b>
      <Building id={card.id} />
      <small>{say(card.brief)}</small>
      <footer>
        {built ? (
          <span class="kb-standing">
            {exposed && <Glyph name="buildings" />}
            {exposed ? t("site-at-risk") : t("site-built")}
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
