import type { ComponentChildren } from "preact";
import {
  lines,
  listed,
  ofKind,
  SeatMark,
  say,
  seatColor,
  seatName,
  signed,
  useLook,
  useTable,
  useTarget,
} from "../../kit";
import { Stock } from "./Players";
import { Badge, Building, Glyph, Tally } from "./pieces";
import { gridOf, type Props, placeOf, sheetOf } from "./props";
import { Governor } from "./Realm";
import type { BuildingCard, Things } from "./types.gen";
import { counted, t } from "./words";

export function Province({ owner, ...props }: Props & { owner: number }) {
  const { seats } = useTable();
  const sheet = sheetOf(props.catalog, props.view.provinces[owner]);
  const title =
    owner === props.seat ? t("province-own") : t("province-of", { name: seatName(seats, owner) });
  return (
    <section
      class="kb-province"
      aria-label={title}
      data-spot="province"
      data-wordy={props.view.provinces[owner].annex?.laid.length ? "" : undefined}
      data-tall={sheet.length > 6 || undefined}
      style={{ "--owner": seatColor(owner), ...gridOf(sheet) }}
    >
      <h2>
        <SeatMark seat={owner} />
        <bdi>{title}</bdi>
        <Governor {...props} owner={owner} named />
        {owner === props.seat ? (
          <small>{t("province-rule")}</small>
        ) : (
          <Stock {...props} owner={owner} />
        )}
      </h2>
      {sheet.flatMap((row) =>
        row.map((card, column) => (
          <Site key={card.id} {...{ ...props, owner, card, sheet }} after={row[column - 1]} />
        )),
      )}
    </section>
  );
}

interface SiteProps extends Props {
  owner: number;
  card: BuildingCard;
  sheet: BuildingCard[][];
  after?: BuildingCard;
}

function Site({ view, catalog, seat, moves, owner, card, sheet, after }: SiteProps) {
  const look = useLook();
  const target = useTarget();
  const province = view.provinces[owner];
  const built = province.built.includes(card.id);
  const lacks: Things | undefined = province.lacks[card.id];
  const cost: Things = province.costs[card.id] ?? card.cost;
  const uses = ofKind(moves, "use").filter((each) => each.source === card.id);
  const own = uses.length === 1 ? uses[0] : moves.find((each) => each.building === card.id);
  const move = owner === seat ? own : undefined;
  const exposed = province.exposed === card.id;
  const free = move?.kind === "build" && !move.pay;
  const text = lines(
    t("site-title", { building: card.name, vp: card.vp }),
    card.text,
    look(card.id, "buildings").flavour,
    built
      ? t("site-is-built")
      : !free && t("site-cost", { goods: listed(counted(cost)) || t("nothing") }),
    province.spent.includes(card.id) && t("site-spent"),
    exposed && catalog.terms.exposed,
    !built && !lacks && t("site-needs", { building: after?.name }),
    !free && lacks && Object.keys(lacks).length > 0 && t("site-short", { goods: counted(lacks) }),
    (move?.kind === "use" || move?.source) && move.label,
    move?.envoy && t("site-envoy"),
  );
  const paying = province.annex?.project === card.id;
  const state = built ? "built" : lacks ? "next" : "later";
  return (
    <div
      class={`kb-site ${state} ${after ? "follows" : ""} ${paying ? "paying" : ""}`}
      data-anchor={`site:${owner}:${card.id}`}
      style={placeOf(sheet, card, 1)}
      {...target({ plays: move, confirm: true, tip: text, label: text, worded: true })}
    >
      <SiteFace card={card}>
        {built ? (
          <span class="kb-standing">
            {exposed && <Glyph name="buildings" />}
            {exposed ? t("site-at-risk") : t("site-built")}
          </span>
        ) : free ? (
          <span class="kb-standing">{t("site-free")}</span>
        ) : (
          <Tally of={cost} short={lacks} />
        )}
      </SiteFace>
    </div>
  );
}

/** `children` stand in place of the printed cost. */
export function SiteFace({ card, children }: { card: BuildingCard; children?: ComponentChildren }) {
  return (
    <>
      <b class="kb-name">{say(card.name)}</b>
      <Building id={card.id} />
      <small>{say(card.brief)}</small>
      <footer>
        {children ?? <Tally of={card.cost} />}
        {card.vp > 0 && <Badge name="vp" text={card.vp} />}
      </footer>
      {card.battle !== 0 && <Badge name="shield" text={signed(card.battle)} />}
    </>
  );
}
