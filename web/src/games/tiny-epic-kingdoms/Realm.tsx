import {
  Count,
  HeadStartTag,
  lines,
  Meeple,
  ofKind,
  SeatMark,
  SeatTag,
  say,
  seatColor,
  tip,
  useLook,
  useTable,
  useTarget,
  withNames,
} from "../../kit";
import { Glyph, Good, RESOURCES, Spoken, Tower } from "./art";
import { Abilities } from "./Faction";
import { explained, type Props } from "./props";
import { Territory } from "./Territory";
import type { KingdomView } from "./types.gen";
import type { March } from "./useMarch";
import { factionText, t } from "./words";

type RealmProps = Props & { card: number; march: March; shown: boolean };

/** A territory card, with the tracks of the player whose home it is. */
export function Realm(props: RealmProps) {
  const { view, catalog, card, seat, moves } = props;
  const target = useTarget();
  const kingdom = view.kingdoms[card];
  if (!kingdom) return <LostKingdom {...props} />;
  const mine = card === seat;
  const [build] = mine ? ofKind(moves, "build") : [];
  const worth = catalog.tower_points[kingdom.tower];
  const tower = t("realm-tower", { level: kingdom.tower, vp: worth });
  return (
    <section
      class={`tek-realm panel ${view.active === card ? "active" : ""} ${props.shown ? "shown" : ""}`}
      data-anchor={`card:${card}`}
      style={{ "--seat": seatColor(card) }}
      data-spot={mine ? "home" : undefined}
    >
      <Heading {...props} kingdom={kingdom} />
      <div class="tek-estate">
        <Territory {...props} />
        <div
          class="tek-keep"
          data-anchor={`tower:${card}`}
          {...target({
            plays: build,
            label: build && "",
            tip: build ? explained(build) : tower,
            confirm: true,
          })}
        >
          <Tower level={kingdom.tower} points={catalog.tower_points} seat={card} />
          {build && <Spoken text={build.label} />}
        </div>
        {kingdom.faction && (
          <Abilities card={catalog.factions[kingdom.faction]} magic={kingdom.magic} />
        )}
      </div>
      <Tracks {...props} kingdom={kingdom} />
    </section>
  );
}

function Heading({ catalog, card, seat, kingdom }: RealmProps & { kingdom: KingdomView }) {
  const { flavour } = useLook()(kingdom.faction ?? "", "factions");
  const { seats } = useTable();
  const faction = kingdom.faction ? catalog.factions[kingdom.faction] : null;
  const parts = Object.entries(kingdom.parts).map(([part, n]) => t("realm-part", { part, vp: n }));
  return (
    <header data-anchor={`player:${card}`}>
      <SeatTag seat={card} />
      <HeadStartTag seat={card} />
      {faction && (
        <span class="tek-faction" {...tip(lines(factionText(faction, seats.length), flavour))}>
          <Glyph name={kingdom.faction ?? ""} size={18} />
          <span>{say(faction.name)}</span>
        </span>
      )}
      {kingdom.allies.map((ally) => (
        <span
          key={ally}
          class="tek-ally"
          {...tip(withNames(t("realm-ally", { seat: `{${ally}}` }), seats))}
        >
          <SeatMark seat={ally} size={13} />
        </span>
      ))}
      <span
        class="tek-points"
        data-spot={card === seat ? "points" : undefined}
        {...tip(t("realm-points", { vp: kingdom.points, parts }))}
      >
        <Good name="points" />
        <Count value={kingdom.points} />
      </span>
    </header>
  );
}

function Tracks({ catalog, card, seat, moves, kingdom }: RealmProps & { kingdom: KingdomView }) {
  const target = useTarget();
  const mine = card === seat;
  const [research] = mine ? ofKind(moves, "research") : [];
  const abilities = kingdom.faction ? catalog.factions[kingdom.faction].abilities : [];
  return (
    <footer>
      <div class="tek-stocks" data-spot={mine ? "stock" : undefined}>
        {RESOURCES.map((resource) => (
          <span
            key={resource}
            data-anchor={`${resource}:${card}`}
            {...tip(
              lines(
                t("realm-stock", {
                  held: t(`amount-${resource}`, { value: kingdom.stock[resource] }),
                  most: catalog.max_stock,
                }),
                t("realm-income", {
                  count: kingdom.income[resource],
                  free: kingdom.free_income,
                  worth: kingdom.war_chest,
                }),
              ),
            )}
          >
            <Good name={resource} />
            <Count value={kingdom.stock[resource]} />
            <small>+{kingdom.income[resource]}</small>
          </span>
        ))}
      </div>
      <span
        class="tek-population"
        data-anchor={`meeples:${card}`}
        {...tip(t("realm-meeples", { count: kingdom.population, most: catalog.max_population }))}
      >
        <Meeple seat={card} size={20} />
        <Count value={kingdom.population} />
      </span>
      <span class="tek-storeys" {...tip(t("realm-tower-level", { level: kingdom.tower }))}>
        <Glyph name="build" size={18} />
        <Count value={kingdom.tower} />
      </span>
      <div class="tek-magic" data-spot={mine ? "magic" : undefined}>
        {abilities.map((text, i) => (
          <span
            key={i}
            data-anchor={`rune:${card}:${i + 1}`}
            class={`tek-rune ${i < kingdom.magic ? "known" : ""}`}
            {...target({
              plays: i === kingdom.magic ? research : undefined,
              label: t("realm-magic", { level: i + 1, ability: text }),
              tip: lines(
                i < kingdom.magic
                  ? t("realm-learned", { level: i + 1 })
                  : t("realm-unlearned", { level: i + 1, value: catalog.costs.research[i] }),
                text,
              ),
              confirm: true,
            })}
          >
            {i + 1}
          </span>
        ))}
      </div>
    </footer>
  );
}

function LostKingdom(props: RealmProps) {
  const { neutrals } = props.view;
  const { neutral_points, lost_kingdom_points } = props.catalog;
  return (
    <section
      class={`tek-realm panel ${props.shown ? "shown" : ""}`}
      data-anchor={`card:${props.card}`}
      data-spot="lost-kingdom"
    >
      <header>
        <Meeple seat={null} size={20} />
        <b>{t("lost-title")}</b>
      </header>
      <div class="tek-estate">
        <Territory {...props} />
      </div>
      <footer class="tek-note">
        {neutrals > 0 && `${t("lost-capture", { cost: neutrals, vp: neutral_points })} `}
        {t("lost-regions", { vp: lost_kingdom_points })}
      </footer>
    </section>
  );
}
