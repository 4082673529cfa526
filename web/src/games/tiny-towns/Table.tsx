import { useMemo, useState } from "preact/hooks";
import {
  eventReader,
  HeadStartTag,
  type TableEvent,
  type TableProps,
  useChoice,
  usePast,
} from "../../kit";
import { Actions } from "./Actions";
import { alone, BuildingCard, cardOf, isWordy } from "./Cards";
import { useChoices } from "./choice";
import { useMotion } from "./cues";
import { Fetches } from "./Fetches";
import { CloseLook, Rival } from "./Rival";
import { Belongings, Nameplate, Ranks, ScorePad } from "./Score";
import { DeckPanel, Supply } from "./Supply";
import { Town } from "./Town";
import type { Catalog, GameEvent, Move, TownView, View } from "./types.gen";
import { t } from "./words";

const happened = eventReader<GameEvent>();

/** By seat, the squares that changed when its moves were last revealed. */
function useLastChanges(events: TableEvent[]) {
  const changes: Record<number, number[]> = {};
  for (const { seat, squares } of happened(
    usePast(events).history,
    ["place", "build"],
    "squares",
  )) {
    if (seat !== null && squares.length > 0) changes[seat] = squares;
  }
  return changes;
}

export function Table(props: TableProps<View, Move, Catalog>) {
  const { view, seat, moves, events } = props;
  const solo = view.mode === "solo";
  const catalog = useMemo(
    () => (solo ? alone(props.catalog) : props.catalog),
    [solo, props.catalog],
  );
  useMotion(props);
  const [looked, look] = useState<number | null>(null);
  const choices = useChoices(moves, view.named);
  const [pointed, point] = useChoice<number[]>([]);
  const changes = useLastChanges(events);
  const home = seat ?? 0;
  const town = view.towns[home] as TownView;
  // A spectator has no town, so where there is room all are shown alike.
  const gallery = seat === null && view.towns.length > 1;
  const rivals = view.towns.map((_, i) => (home + i) % view.towns.length).slice(gallery ? 0 : 1);
  const card = (id: string, more?: { note: string; spot: string }) => (
    <BuildingCard key={id} card={cardOf(catalog, id)} target={choices.cardTarget(id)} {...more} />
  );
  const wordy = [...view.cards, town.monument].some((id) => id && isWordy(cardOf(catalog, id)));
  const secrecy = town.monument_built ? "built" : view.phase === "over" ? "unbuilt" : "yours";

  return (
    <div class={`tt-table ${gallery ? "tt-gallery" : ""}`} data-wordy={wordy ? "" : undefined}>
      <section class="tt-cards" data-spot="cards" aria-label={t("cards-in-play")}>
        {view.cards.map((id) => card(id))}
        {town.monument && card(town.monument, { note: t(`monument-${secrecy}`), spot: "monument" })}
        {view.monuments && !town.monument && <div class="tt-card-back">{t("monument-secret")}</div>}
      </section>

      <div class="tt-desk">
        <Supply view={view} catalog={catalog} choices={choices} />
        <Actions catalog={catalog} choices={choices} point={point} />
        <Fetches choices={choices} />
        <ScorePad town={town} catalog={catalog} />
      </div>

      <section class="tt-home" aria-label={seat === null ? t("town-first") : t("town-yours")}>
        <Nameplate view={view} seat={home} town={town} catalog={catalog} />
        <div class="tt-plot" data-spot="town">
          <HeadStartTag seat={home} pinned />
          <Town town={town} catalog={catalog} choices={choices} marked={pointed} seat={home} />
          {town.dealt.length > 0 && <div class="tt-dealt">{town.dealt.map((id) => card(id))}</div>}
          <Belongings town={town} catalog={catalog} seat={home} />
        </div>
      </section>

      <div class="tt-aside">
        {view.deck && <DeckPanel deck={view.deck} solo={solo} />}
        {view.rank && <Ranks rank={view.rank} catalog={catalog} />}
        {rivals.length > 0 && (
          <div class="tt-rivals" data-spot="rivals" data-count={rivals.length}>
            {rivals.map((rival) => (
              <Rival
                key={rival}
                {...{ view, catalog }}
                seat={rival}
                marked={changes[rival]}
                open={() => look(rival === looked ? null : rival)}
              />
            ))}
          </div>
        )}
      </div>
      {looked !== null && (
        <CloseLook
          {...{ view, catalog }}
          seat={looked}
          marked={changes[looked]}
          close={() => look(null)}
        />
      )}
    </div>
  );
}
