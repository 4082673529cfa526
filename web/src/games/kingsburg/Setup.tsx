// The choices before the first year.
import { Flavour, lines, ofKind, say, useTarget } from "../../kit";
import { SiteFace } from "./Province";
import { Portrait } from "./pieces";
import { type Props, stripOf } from "./props";
import type { BuildingCard } from "./types.gen";
import { t } from "./words";

export function Candidates({ view: { realm }, catalog, moves }: Props) {
  const target = useTarget();
  const hand = realm?.hand ?? [];
  return (
    <section
      class="kb-stage kb-setup kb-candidates"
      aria-label={t("realm-candidates")}
      data-spot="court"
    >
      {hand.length === 0 && <p>{t("realm-choosing")}</p>}
      {hand.map((id) => {
        const { name, text } = catalog.governors[id];
        const move = moves.find((each) => each.governor === id);
        return (
          <div
            key={id}
            class={realm?.kept ? (realm.kept === id ? "kept" : "spurned") : undefined}
            {...target({
              plays: move,
              confirm: true,
              tip: move?.label,
              label: lines(name, text),
              worded: true,
            })}
          >
            <Portrait id={id} />
            <p>
              <b>{say(name)}</b> {say(text)}
              <Flavour id={id} group="governors" />
            </p>
          </div>
        );
      })}
    </section>
  );
}

/** Each strip that a player may lay, above the row that it would cover. */
export function Strips({ view, catalog, moves, seat, owner }: Props & { owner: number }) {
  const target = useTarget();
  const rows = view.provinces[owner].annex?.strips ?? [];
  const about = (row: BuildingCard[]) =>
    row.map(({ name, text, vp }) => t("realm-site", { building: name, vp, text }));
  return (
    <section
      class="kb-stage kb-setup kb-strips"
      data-wordy
      aria-label={t("realm-strips")}
      data-spot="court"
    >
      {rows.length === 0 && <p>{t("realm-laying")}</p>}
      {rows.map((number) => {
        const strip = stripOf(catalog, number);
        const covered = catalog.buildings.filter((row) => row[0].row === number)[0];
        const move =
          owner === seat ? ofKind(moves, "lay").find(({ row }) => row === number) : undefined;
        const text = lines(t("realm-strip"), ...about(strip));
        return (
          <div key={number} style={{ "--columns": Math.max(strip.length, covered.length) }}>
            <div
              class="kb-strip"
              {...target({
                plays: move,
                confirm: true,
                tip: text,
                label: lines(move?.label, text),
                worded: true,
              })}
            >
              {strip.map((card) => (
                <div key={card.id} class="kb-site">
                  <SiteFace card={card} />
                </div>
              ))}
            </div>
            <small>{t("realm-covers")}</small>
            <div
              class="kb-strip covered"
              {...target({ tip: lines(t("realm-row"), ...about(covered)) })}
            >
              {covered.map((card) => (
                <div key={card.id} class="kb-site later">
                  <SiteFace card={card} />
                </div>
              ))}
            </div>
          </div>
        );
      })}
    </section>
  );
}
