import { useRef } from "preact/hooks";
import {
  Count,
  HeadStartTag,
  Meeple,
  SeatMark,
  seatName,
  Tabs,
  useChoice,
  useTable,
} from "../../kit";
import { Good } from "./art";
import { cardOf, happened, type Option, type Props } from "./props";
import type { March } from "./useMarch";
import { t } from "./words";

/** The card on which the next step towards a move is made, if it is made on a map. */
function stepAt({ origin, target }: Option, held: number | null) {
  if (target === undefined) return undefined;
  return cardOf(origin === undefined || origin === held ? target : (held ?? origin));
}

/** Which card a phone shows: where the war is, or the decision, or else the latest deed. */
export function useShownCard({ view, seat, moves, events }: Props, { origin }: March) {
  const { prompt, beat, plan } = useTable();
  const moment = `${prompt ?? beat}/${origin}`;
  const [chosen, choose] = useChoice({ moment: "", card: 0 });
  const deed = useRef(seat ?? 0);
  const placed = happened(
    events,
    ["move", "retreat", "escape", "expand", "start", "stand"],
    "target",
  ).at(-1);
  const bought = happened(events, ["build", "research", "trade", "side"]).at(-1);
  deed.current = placed ? cardOf(placed.target) : (bought?.seat ?? deed.current);

  const ahead = moves.filter((move) => origin === null || move.origin === origin);
  const open = ahead.flatMap((move) => stepAt(move, origin) ?? []);
  const near = origin === null ? (seat ?? 0) : cardOf(origin);
  const usual = view.war
    ? cardOf(view.war.region)
    : moves.length + plan.length > 0
      ? near
      : deed.current;
  const wanted = open.length === 0 || open.includes(usual) ? usual : open[0];
  const shown = chosen.moment === moment ? chosen.card : wanted;
  return [shown, (card: number) => choose({ moment, card })] as const;
}

export function CardTabs(
  props: Props & { march: March; shown: number; show: (card: number) => void },
) {
  const { view, seat, moves, march, shown, show } = props;
  const { seats } = useTable();
  const tabs = view.cards.map(({ owner }, card) => ({
    id: card,
    moves: moves.filter((move) => stepAt(move, march.origin) === card),
    holds: `card:${card} ${owner === null ? "lost-kingdom" : `player:${owner}`}${card === seat ? " home stock magic" : ""}`,
    label:
      owner === null ? (
        <>
          <b>{t("lost-tab")}</b>
          <Meeple seat={null} size={15} />
        </>
      ) : (
        <>
          <bdi>{seatName(seats, owner)}</bdi>
          <SeatMark seat={owner} size={14} />
          <HeadStartTag seat={owner} pinned />
          <span class="tek-tally" data-spot={card === seat ? "points" : undefined}>
            <Good name="points" size={14} />
            <Count value={view.kingdoms[owner].points} />
          </span>
        </>
      ),
  }));
  return <Tabs tabs={tabs} shown={shown} show={show} />;
}
