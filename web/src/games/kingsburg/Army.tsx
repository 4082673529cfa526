import { lines, SeatMark, signed, useLook, useTarget } from "../../kit";
import { Foe, Glyph } from "./pieces";
import { enemiesOf, type Props } from "./props";
import { percent, Risk } from "./Risk";
import { t } from "./words";

const STEPS = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const LAST = STEPS[STEPS.length - 1];
const onTrack = (army: number) => Math.max(STEPS[0], Math.min(army, LAST));

/** This year's enemy, the army track, and the odds for the province on show. */
export function Army({ owner, recall, ...props }: Props & { owner: number; recall: () => void }) {
  const look = useLook();
  const { view, catalog } = props;
  const target = useTarget();
  const cards = enemiesOf(props);
  const coming = cards.filter(
    ({ id }) => view.realm?.threats.includes(id) ?? (view.enemy ?? id) === id,
  );
  const fought = cards.find(({ id }) => id === view.battle?.enemy);
  const sure = view.enemy && coming.length === 1 ? coming[0] : undefined;
  const enemy = view.phase === "winter" ? fought : sure;
  const strengths = coming.map((card) => card.strength);
  const seen = cards
    .filter(({ id }) => id === view.enemy)
    .map(({ name, strength }) => t("foe-of-strength", { enemy: name, strength }));
  const about = enemy
    ? lines(
        t("foe-title", { enemy: enemy.name, strength: enemy.strength }),
        enemy.text,
        look(enemy.id, "enemies").flavour,
      )
    : lines(
        t("foe-unknown"),
        view.realm?.pincer && t("realm-pincer"),
        seen.length > 0 && t("realm-seen", { enemies: seen }),
        ...coming.map((card) =>
          t("foe-line", { enemy: card.name, strength: card.strength, terms: card.text }),
        ),
      );
  const armies = view.provinces.map(({ soldiers, defence }) => soldiers + defence);
  const sums = view.provinces.map((p, seat) =>
    t("army-sum", {
      seat: `{${seat}}`,
      army: armies[seat],
      soldiers: p.soldiers,
      buildings: signed(p.defence),
    }),
  );
  const { odds } = view.provinces[owner];
  return (
    <section class="kb-army panel" aria-label={t("army-label")} data-spot="army" data-anchor="army">
      <div data-anchor="enemy" class={`kb-deck ${enemy ? "seen" : ""}`} {...target({ tip: about })}>
        {enemy ? <Foe id={enemy.id} kind={enemy.kind} /> : <span class="kb-back">?</span>}
        <b>{enemy?.strength ?? `${Math.min(...strengths)}–${Math.max(...strengths)}`}</b>
        {view.enemy && <Glyph name="peek" />}
      </div>
      <h2>{t("army-title")}</h2>
      {view.battle && view.phase !== "winter" && (
        <span class="kb-recall" {...target({ pick: recall, quiet: true, label: t("last-battle") })}>
          {t("last-battle")}
        </span>
      )}
      <div class="kb-track" {...target({ tip: lines(catalog.terms.army, ...sums) })}>
        {STEPS.map((step) => (
          <span key={step}>{step === LAST ? `${step}+` : step < 0 ? signed(step) : step}</span>
        ))}
        {armies.map((army, seat) => {
          const step = onTrack(army);
          const nth = armies.slice(0, seat).filter((each) => onTrack(each) === step).length;
          return (
            <i
              key={seat}
              style={{ "--step": STEPS.indexOf(step), "--row": nth >> 1, "--column": nth % 2 }}
            >
              <SeatMark seat={seat} size="100%" />
            </i>
          );
        })}
      </div>
      {odds && (
        <div
          class="kb-odds"
          {...target({
            tip: t(catalog.soldier_tokens.length > 0 ? "army-odds.tokens" : "army-odds", {
              seat: `{${owner}}`,
              win: percent(odds, "win"),
              loss: percent(odds, "loss"),
            }),
          })}
        >
          <SeatMark seat={owner} size={14} />
          <Risk odds={odds} />
        </div>
      )}
    </section>
  );
}

/** The army's tab on a small screen. It names the enemy to a player who has peeked. */
export function ArmyLabel(props: Props) {
  const { enemy, realm } = props.view;
  const coming = realm?.threats ?? [enemy];
  if (!enemy || coming.length !== 1) return t("tab-players");
  const { kind, name, strength } = enemiesOf(props).filter(({ id }) => id === coming[0])[0];
  return (
    <span class="kb-sighting">
      {t.rich(
        "tab-sighting",
        { foe: () => <Foe kind={kind} size={26} /> },
        { enemy: name, strength },
      )}
    </span>
  );
}
