import { Count, HeadStartTag, lines, ofKind, SeatTag, seatColor, tip, useTarget } from "../../kit";
import type { Props } from "./props";
import { SiteArt } from "./sites";
import { Badge } from "./symbols";
import { ALL_ARMS, Tile, Token } from "./tiles";
import type { Hand } from "./useHand";
import { t } from "./words";

export const ROLES = ["officials", "hunters", "engineers", "villagers"] as const;

type Own = Props & { owner: number; hand: Hand };

/** A player's name, settle icon, score, people and sites. */
export function Player(props: Own) {
  const { view, catalog, seat, owner } = props;
  const player = view.players[owner];
  const parts = Object.entries(player.parts)
    .filter(([, points]) => points > 0)
    .map(([part, points]) => t("player-part", { part: catalog.parts[part], points }));
  if (view.step !== "over" && player.growth_bonus > 0)
    parts.push(t("player-bonus", { points: player.growth_bonus }));
  const short = player.villagers < catalog.boost_threshold;
  return (
    <section
      class={`rm-player rm-seat-${owner} ${owner === seat ? "own" : ""} panel`}
      data-anchor={`player:${owner}`}
      style={{ "--seat": seatColor(owner) }}
      data-spot={owner === seat ? "player" : undefined}
    >
      <SettleIcon {...props} />
      <SeatTag seat={owner} />
      <HeadStartTag seat={owner} pinned />
      <div
        class="rm-score"
        data-anchor={`score:${owner}`}
        {...tip(lines(t("amount-points", { count: player.score }), ...parts))}
      >
        <Badge name="points" size={20} />
        <Count value={player.score} />
      </div>
      <div class="rm-people">
        {ROLES.map((role) => {
          const low = role === "villagers" && short;
          const text = lines(
            t(`amount-${role}`, { count: player[role] }),
            catalog.roles[role],
            role === "villagers" && catalog.texts.boost,
          );
          return (
            <span
              key={role}
              data-anchor={`${role}:${owner}`}
              class={`rm-${role} ${low ? "low" : ""}`}
              {...tip(text)}
            >
              <Badge name={role} size={20} />
              <Count value={player[role]} />
            </span>
          );
        })}
        <small {...tip(t("player-population", { count: player.population }))}>
          = {player.population}
        </small>
      </div>
      <div class="rm-holdings" data-text={t("player-no-sites")} aria-hidden="true">
        {view.sites
          .filter(({ claim }) => claim?.seat === owner)
          .map(({ id, kind, claim, village }) => (
            <span
              key={id}
              data-tip={t("player-holding", { name: catalog.sites[kind].name, how: claim?.how })}
            >
              <Token size="100%">
                <SiteArt kind={kind} village={!!village} scale={0.9} />
                {village && claim && <Badge name={claim.how} size={22} x={0} y={0} />}
              </Token>
            </span>
          ))}
      </div>
    </section>
  );
}

/** Puts the Main Village on The Deck, or takes it off again. */
function SettleIcon({ view, catalog, moves, seat, owner, hand }: Own) {
  const target = useTarget();
  const { name, text } = catalog.tiles["main-village"];
  const { village, cannot_settle } = view.players[owner];
  const settlements = owner === seat ? ofKind(moves, "settle") : [];
  const able = settlements.length > 0;
  const settling = able && hand.settling;
  const props = target({
    label: able ? t("settle.label") : t("settle.icon", { seat: `{${owner}}` }),
    tip: lines(name, settling ? t("settle.undo") : village === null ? text : t("settle.done")),
    pick: able ? () => hand.settle(!settling) : undefined,
    rapid: true,
    toward: settling ? ofKind(moves, "place") : settlements,
    selected: settling,
    quiet: settling,
    why: owner === seat && village === null ? (cannot_settle ?? t("settle.why")) : null,
  });
  return (
    <div
      class={`rm-settle ${village === null ? "" : "done"}`}
      data-spot={owner === seat ? "settle" : undefined}
      {...props}
    >
      <Token size="100%">
        <Tile seat={owner} arms={ALL_ARMS} />
      </Token>
      {able && <b>{t("settle")}</b>}
    </div>
  );
}
