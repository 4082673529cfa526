import { useMemo } from "preact/hooks";
import { Count, lines, seatColor, seatName, tip, useTable } from "../../kit";
import { Backdrop } from "./Backdrop";
import { CardArt } from "./CardArt";
import { Gauge, Tower } from "./Landmarks";
import { kindOf, Monster } from "./Monster";
import { Sign } from "./symbols";
import type { Props } from "./types";
import type { MonsterView } from "./types.gen";
import { t } from "./words";

/** Where each seat waits, for each number of players. */
const OUTSKIRTS = [
  [130, 710],
  [65, 175, 730],
  [65, 175, 665, 775],
  [50, 135, 220, 690, 785],
  [48, 130, 212, 636, 714, 794],
];
const BAY = 530;
/** How far from the City the backdrop has its tower. */
const MAST = 116;

/** A place and a width in the backdrop's units. What stands there keeps its words full size. */
const standing = (x: number, y: number, width: number) => ({ "--x": x, "--y": y, "--w": width });

export function Scene({ view, catalog, showTiles }: Props & { showTiles: () => void }) {
  const table = { view, catalog };
  const { modules } = catalog;
  const hasBay = view.monsters.length >= catalog.bay_monsters;
  const city = hasBay ? 358 : 420;
  const backdrop = useMemo(() => <Backdrop city={city} bay={hasBay ? BAY : null} />, [hasBay]);
  const waiting = OUTSKIRTS[view.monsters.length - 2];
  const pay = view.variant
    ? t("scene-pay-energy", { energy: catalog.duel_energy })
    : t("scene-pay-vp", { entry: catalog.entry_vp, holding: catalog.holding_vp });
  const rules = `${pay} ${t("scene-rules")}`;
  const closed = t("scene-bay-closed.help", { count: catalog.bay_monsters });
  const spot = ({ place }: MonsterView, seat: number) =>
    ({
      city: standing(city, 288, 175),
      bay: standing(BAY, 292, 130),
      outside: standing(waiting[seat], 312, hasBay ? 86 : 105),
    })[place];
  const space = (name: string, kind: string, text: string, x: number, width: number) => (
    <div class={`kot-space ${kind}`} style={standing(x, 307, width)} {...tip(lines(name, text))}>
      <b>{name}</b>
    </div>
  );
  return (
    <section class="kot-scene" data-spot="tokyo" data-anchor="tokyo" aria-label={t("scene")}>
      <svg viewBox="0 30 840 330" preserveAspectRatio="xMidYMax meet" role="presentation">
        {backdrop}
      </svg>
      {modules && modules.levels.length > 0 && <Tower {...table} rules={modules} x={city + MAST} />}
      {space(t("place-city"), "city", rules, city, 196)}
      {hasBay &&
        (view.bay_open
          ? space(t("place-bay"), "bay", rules, BAY, 128)
          : space(t("scene-bay-closed"), "closed", closed, BAY, 128))}
      {view.monsters.map((monster, seat) => (
        <Figure key={seat} {...table} seat={seat} spot={spot(monster, seat)} />
      ))}
      {modules && modules.most_wickedness > 0 && (
        <Gauge {...table} rules={modules} open={showTiles} />
      )}
    </section>
  );
}

type FigureProps = Pick<Props, "view" | "catalog"> & { seat: number; spot: object };

function Figure({ view, catalog, seat, spot }: FigureProps) {
  const { seats } = useTable();
  const monster = view.monsters[seat];
  const worn = monster.cards
    .map(({ card }) => catalog.cards[card])
    .filter((card) => card.sort === "costume");
  const threat = monster.incoming || (view.outcome?.hits[seat] ?? 0);
  const title = t("seated-monster", { monster: monster.name, seat: seatName(seats, seat) });
  const status = monster.alive
    ? t("scene-standing", { life: monster.life, place: monster.place })
    : t("scene-eliminated");
  return (
    <div
      class={`kot-figure ${monster.alive ? "" : "fallen"} ${monster.gear?.berserk ? "berserk" : ""}`}
      style={{ ...spot, "--seat": seatColor(seat) }}
      data-anchor={`monster:${seat}`}
      {...tip(lines(title, status))}
    >
      <span data-anchor={`body:${seat}`}>
        <Monster kind={kindOf(view, seat)} size="100%" out={!monster.alive} />
      </span>
      {worn.length > 0 && (
        <i class="kot-worn">
          {worn.slice(0, 3).map((card) => (
            <CardArt key={card.kind} card={card} />
          ))}
        </i>
      )}
      {monster.alive && (
        <b class="kot-life" data-anchor={`life:${seat}`}>
          <Sign name="heart" size="0.9em" />
          <Count value={monster.life} />
        </b>
      )}
      {seat === view.active && view.deciding !== null && <i class="kot-turn" />}
      {threat > 0 && <b class="kot-threat">−{threat}</b>}
    </div>
  );
}
