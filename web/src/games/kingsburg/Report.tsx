import { Die, MoveButton, ofKind, SeatTag, signed, tip } from "../../kit";
import { EnemyFace } from "./EnemyFace";
import { Badge, Building, Glyph, Heap } from "./pieces";
import { buildingOf, type Props } from "./props";
import type { Catalog, Fight } from "./types.gen";

const VERDICTS: Record<string, string> = { win: "Won", draw: "Draw", loss: "Lost" };

/** The latest battle: each player's sum, and what came of it. */
export function Report({ view, catalog, moves, close }: Props & { close: () => void }) {
  if (!view.battle) return null;
  const { enemy, kings_die: die, fights } = view.battle;
  const card = catalog.enemies[enemy];
  const title = `The winter of year ${card.year}`;
  return (
    <section class="kb-stage kb-winter kb-report" aria-label={title} data-spot="court">
      <h2>{title}</h2>
      <EnemyFace card={card} />
      <table>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Soldiers</th>
            <th scope="col">King</th>
            <th scope="col">Buildings</th>
            <th scope="col">v {card.strength}</th>
            <th scope="col">Outcome</th>
          </tr>
        </thead>
        <tbody>
          {fights.map((fight, seat) => (
            <tr key={seat} class={fight.outcome} style={{ "--nth": seat }}>
              <th scope="row">
                <SeatTag seat={seat} />
              </th>
              <td>{fight.soldiers}</td>
              <td>
                <span class="kb-dice" role="img" aria-label={`plus ${die}`}>
                  + <Die value={die} size="1.5em" rolling />
                </span>
              </td>
              <td>{signed(fight.buildings)}</td>
              <td class="kb-combat">= {fight.combat}</td>
              <td>
                <Spoils fight={fight} catalog={catalog} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {view.phase !== "winter" && (
        <MoveButton primary pick={close} toward={ofKind(moves, "place")}>
          Back to the court
        </MoveButton>
      )}
    </section>
  );
}

function Spoils({ fight, catalog }: { fight: Fight; catalog: Catalog }) {
  const { outcome, goods, vp, ruin, hero } = fight;
  const counted = Object.entries(goods).map(([name, n]) => `${n} ${name}`);
  const changes = [...counted, ...(vp ? [`${Math.abs(vp)} VP`] : [])];
  return (
    <span class="kb-spoils">
      <b>{VERDICTS[outcome]}</b>
      {changes.length > 0 && (
        <span {...tip(`${outcome === "win" ? "Gains" : "Loses"} ${changes.join(", ")}`)}>
          <Heap of={goods} />
          {vp !== 0 && <Badge name="vp" text={signed(vp)} />}
        </span>
      )}
      {ruin && (
        <span class="kb-ruin" {...tip(`The ${buildingOf(catalog, ruin).name} is destroyed.`)}>
          <Building id={ruin} />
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
