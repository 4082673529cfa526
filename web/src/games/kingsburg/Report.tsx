import { Die, MoveButton, ofKind, SeatTag, signed, tip, useTarget } from "../../kit";
import { EnemyFace } from "./EnemyFace";
import { Badge, Building, Glyph, Heap, SoldierToken } from "./pieces";
import { buildingOf, type Props } from "./props";
import type { Catalog, Fight } from "./types.gen";
import { counted, t } from "./words";

/** The latest battle: each player's sum, and what came of it. */
export function Report({ view, catalog, moves, close }: Props & { close: () => void }) {
  if (!view.battle) return null;
  const { enemy, strength, kings_die: die, fights } = view.battle;
  const card = { ...catalog.enemies[enemy], strength };
  const title = t("report-title", { year: card.year });
  return (
    <section class="kb-stage kb-winter kb-report" aria-label={title} data-spot="court battle">
      <h2>{title}</h2>
      <EnemyFace card={card} anchor="invader" />
      <table>
        <thead>
          <tr>
            <th scope="col">{t("report-player")}</th>
            <th scope="col">{t("report-soldiers")}</th>
            <th scope="col">{die ? t("report-king") : t("report-token")}</th>
            <th scope="col">{t("report-buildings")}</th>
            <th scope="col">{t("report-versus", { strength: card.strength })}</th>
            <th scope="col">{t("report-outcome")}</th>
          </tr>
        </thead>
        <tbody>
          {fights.map((fight, seat) => (
            <tr key={seat}>
              <th scope="row">
                <SeatTag seat={seat} />
              </th>
              <td>{fight.soldiers}</td>
              <td>
                <span class="kb-dice" role="img" aria-label={t("report-die", { die: fight.levy })}>
                  +{" "}
                  <span data-anchor={die ? "kings-die" : `levy:${seat}`}>
                    {die ? (
                      <Die value={fight.levy} size="1.5em" />
                    ) : (
                      <SoldierToken number={fight.levy} />
                    )}
                  </span>
                </span>
              </td>
              <td>{signed(fight.buildings)}</td>
              <td class="kb-combat">= {fight.combat}</td>
              <td>
                <Spoils {...{ fight, catalog, seat }} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {view.phase !== "winter" && (
        <MoveButton primary pick={close} toward={ofKind(moves, "place")}>
          {t("report-close")}
        </MoveButton>
      )}
    </section>
  );
}

/** The seat's own part in the battle, in one line that leads back to the report. */
export function Aftermath({ view, catalog, seat, recall }: Props & { recall: () => void }) {
  const target = useTarget();
  if (!view.battle || seat === null) return null;
  const { name } = catalog.enemies[view.battle.enemy];
  const { strength } = view.battle;
  const fight = view.battle.fights[seat];
  return (
    <div class="kb-aftermath" data-spot="battle" data-anchor="invader">
      {t("report-own", { combat: fight.combat, enemy: name, strength })}
      <Spoils {...{ fight, catalog, seat }} />
      <span class="kb-recall" {...target({ pick: recall, quiet: true })}>
        {t("report-open")}
      </span>
    </div>
  );
}

function Spoils({ fight, catalog, seat }: { fight: Fight; catalog: Catalog; seat: number }) {
  const { outcome, goods, vp, ruin, hero, spared } = fight;
  const changes = counted(vp ? { ...goods, vp: Math.abs(vp) } : goods);
  return (
    <span class={`kb-spoils ${outcome}`} data-anchor={`verdict:${seat}`}>
      <b>{t("report-verdict", { outcome })}</b>
      {changes.length > 0 && (
        <span {...tip(t("report-changes", { outcome, changes }))}>
          <Heap of={goods} />
          {vp !== 0 && <Badge name="vp" text={signed(vp)} />}
        </span>
      )}
      {ruin && (
        <span
          class="kb-ruin"
          {...tip(t("destroyed", { building: buildingOf(catalog, ruin).name }))}
        >
          <Building id={ruin} />
        </span>
      )}
      {spared && (
        <span {...tip(t("realm-spared"))}>
          <Glyph name="shield" />
        </span>
      )}
      {hero && (
        <span {...tip(catalog.terms.hero)}>
          <Glyph name="crown" />
        </span>
      )}
    </span>
  );
}
