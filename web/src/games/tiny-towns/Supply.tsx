import { SeatTag, tip, useTarget } from "../../kit";
import type { Choices } from "./choice";
import { Cube, capital, Hammer } from "./pieces";
import type { Catalog, Deck, View } from "./types.gen";

const MODES: Record<string, string> = { solo: "Solo", "town-hall": "Town Hall" };

interface Props {
  view: View;
  catalog: Catalog;
  choices: Choices;
}

/** The round, who names, and the resources to choose from. */
export function Supply({ view, catalog, choices }: Props) {
  const target = useTarget();
  const naming = choices.of("name", "mark").length > 0;
  const offer = view.phase === "naming" ? (view.deck?.offer ?? []) : [];
  const current = view.phase === "over" ? null : (choices.resource ?? view.named);
  return (
    <section class="panel tt-supply" data-spot="supply" data-anchor="supply" aria-label="Resources">
      <header>
        <b>{view.round > 0 ? `Round ${view.round}` : "Setting up"}</b>
        {view.builder !== null ? (
          <span class="tt-builder">
            <span {...tip("Master Builder\nNames the resource that everyone takes.")}>
              <Hammer />
            </span>
            <SeatTag seat={view.builder} />
          </span>
        ) : (
          <span>{view.free_round ? "Free choice" : MODES[view.mode]}</span>
        )}
      </header>
      <div class="tt-tray" data-cards={offer.length > 0 ? "" : undefined}>
        {(offer.length > 0 ? offer : catalog.resources).map((resource, i) => {
          const live = choices.resourceTarget(resource);
          const idle = {
            label: resource === current ? `This round: ${resource}` : resource,
            tip: naming ? capital(resource) : undefined,
            why: naming ? "It marks one of your banks." : null,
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
              <span>{capital(resource)}</span>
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
      <div class="tt-cubes" role="img" aria-label={cubes.join(", ")}>
        {cubes.map((resource, i) => (
          <Cube key={i} resource={resource} />
        ))}
      </div>
    </div>
  );
}

/** What a player with a good memory knows of the resource cards. */
export function DeckPanel({ deck, solo }: { deck: Deck; solo: boolean }) {
  const unseen = solo
    ? "Next, in unknown order"
    : `${deck.to_draw} of these come before the shuffle`;
  return (
    <section class="panel tt-deck" data-spot="deck" data-anchor="deck" aria-label="Resource cards">
      <Row title="Face up" cubes={deck.offer} />
      <Row title={unseen} cubes={deck.unseen} />
      {solo && <Row title="Coming back, in this order" cubes={deck.used} />}
    </section>
  );
}
