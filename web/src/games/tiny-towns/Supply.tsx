import { SeatTag, tip, useTarget } from "../../kit";
import { CoinChange } from "./Chest";
import type { Choices } from "./choice";
import { Cube, Hammer } from "./pieces";
import type { Catalog, Deck, View } from "./types.gen";
import { resourceName, resourceTitle, t } from "./words";

interface Props {
  view: View;
  catalog: Catalog;
  choices: Choices;
}

/** The round, who names, and the resources to choose from. */
export function Supply({ view, catalog, choices }: Props) {
  const target = useTarget();
  const naming = choices.of("name", "mark", "stock").length > 0;
  const offer = view.phase === "naming" ? (view.deck?.offer ?? []) : [];
  const current = view.phase === "over" ? null : (choices.resource ?? view.named);
  return (
    <section
      class="panel tt-supply"
      data-spot="supply"
      data-anchor="supply"
      aria-label={t("supply")}
    >
      <header>
        <b>{view.round > 0 ? t("supply-round", { round: view.round }) : t("supply-setting-up")}</b>
        {view.builder !== null ? (
          <span class="tt-builder">
            <span {...tip(t("supply-builder"))}>
              <Hammer />
            </span>
            <SeatTag seat={view.builder} />
          </span>
        ) : (
          <span>{view.free_round ? t("supply-free") : t.maybe(`mode-${view.mode}`)}</span>
        )}
      </header>
      <div class="tt-tray" data-cards={offer.length > 0 ? "" : undefined}>
        {(offer.length > 0 ? offer : catalog.resources).map((resource, i) => {
          const live = choices.resourceTarget(resource);
          const idle = {
            label:
              resource === current
                ? t("supply-current", { resource: resourceName(resource) })
                : resourceName(resource),
            tip: naming ? resourceTitle(resource) : undefined,
            why: naming ? t("supply-barred") : null,
          };
          return (
            <div
              key={i}
              class="tt-pile"
              data-anchor={`pile:${resource}${offer.length > 0 ? ` offer:${i}` : ""}`}
              data-current={resource === current && !naming ? "" : undefined}
              {...target(live ?? idle)}
            >
              <Cube resource={resource} />
              <span>{resourceTitle(resource)}</span>
              <CoinChange coins={-choices.priceOf(resource)} />
            </div>
          );
        })}
      </div>
    </section>
  );
}

function Row({ title, cubes }: { title: string; cubes: string[] }) {
  if (cubes.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <div
        class="tt-cubes"
        role="img"
        aria-label={t("pattern-row", { cubes: cubes.map(resourceName) })}
      >
        {cubes.map((resource, i) => (
          <Cube key={i} resource={resource} />
        ))}
      </div>
    </div>
  );
}

/** What a player with a good memory knows of the resource cards. */
export function DeckPanel({ deck, solo }: { deck: Deck; solo: boolean }) {
  const unseen = solo ? t("deck-unseen") : t("deck-to-draw", { count: deck.to_draw });
  return (
    <section class="panel tt-deck" data-spot="deck" data-anchor="deck" aria-label={t("deck")}>
      <Row title={t("deck-offer")} cubes={deck.offer} />
      <Row title={unseen} cubes={deck.unseen} />
      {solo && <Row title={t("deck-used")} cubes={deck.used} />}
    </section>
  );
}
