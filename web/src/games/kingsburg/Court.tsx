import { lines, ofKind, SeatMark, say, type Target, useLook, useTarget } from "../../kit";
import { Dice, Glyph, Heap, Helpers, Portrait } from "./pieces";
import { advisorsOf, governorOf, type Props } from "./props";
import type { AdvisorCard, GroupView, Things } from "./types.gen";
import { type Placing, spent } from "./usePlacing";
import { counted, t } from "./words";

export function Court({ placing, ...props }: Props & { placing: Placing }) {
  const cards = advisorsOf(props);
  return (
    <section
      class="kb-stage kb-court"
      aria-label={t("court-label")}
      data-spot="court"
      data-anchor="court"
      data-crowded={cards.length > 18 || undefined}
      style={{ "--rows": Math.max(3, Math.ceil(cards.length / 6)) }}
    >
      {cards.map((card) => (
        <Advisor key={card.id} {...props} card={card} placing={placing} />
      ))}
    </section>
  );
}

/**
 * A click plays once the move is settled: by the selected dice, or by a first click here. A move
 * that spends more than dice is played only from the button that says what it spends.
 */
function approach(number: number, placing: Placing): Target {
  const ways = placing.ways(number);
  const fitting = ways.filter(placing.fits);
  const selected = placing.advisor === number;
  if (ways.length === 0) return {};
  const settled = fitting.length === 1 && (selected || placing.picked.length > 0);
  if (settled && !spent(fitting[0])) return { plays: fitting[0], selected };
  const aside = fitting.length === 0 || (placing.advisor !== 0 && !selected);
  return { pick: () => placing.visit(selected ? 0 : number), toward: ways, selected, quiet: aside };
}

function Advisor({ card, placing, ...props }: Props & { card: AdvisorCard; placing: Placing }) {
  const look = useLook();
  const { view, catalog, moves } = props;
  const target = useTarget();
  const groups = view.groups.filter((group) => group.advisor === card.door);
  const mark = ofKind(moves, "mark").find((move) => move.advisor === card.door);
  const action: Target = mark ? { plays: mark, confirm: true } : approach(card.door, placing);
  const seats = view.provinces.map((_, seat) => seat);
  const master = seats.find((seat) =>
    governorOf(catalog, view.provinces[seat])?.advisors.includes(card),
  );
  const guests = seats.filter(
    (seat) => seat === master || view.provinces[seat].annex?.marks.includes(card.door),
  );
  const closed = view.realm?.closed.includes(card.door);
  const gift = view.realm?.gifts[card.door];
  const lit = Boolean(action.plays || (action.pick && !action.quiet));
  const ways = placing.ways(card.door).filter(placing.fits);
  const owners = groups.flatMap(({ seat }) => (seat === null ? [] : [`{${seat}}`]));
  const text = lines(
    t("court-advisor", { number: card.number, advisor: card.name }),
    card.text,
    look(card.id, "advisors").flavour,
    closed && t("court-closed"),
    guests.length > 0 && t("court-reserved", { seats: guests.map((seat) => `{${seat}}`) }),
    gift && t("court-gift", { things: counted(gift) }),
    mark?.label,
    groups.length > owners.length && catalog.terms.blocked,
    owners.length > 0 && t("court-taken", { seats: owners }),
    ways.length === 1 && lines(t("court-place", { placement: ways[0].label }), ways[0].note),
    ways.length > 1 && t("court-ways", { count: ways.length, number: card.number }),
  );
  const choosing = placing.all.length > 0;
  const shut = closed || (guests.length > 0 && !guests.includes(props.seat ?? -1));
  const why =
    choosing && groups.length === 0 && !shut
      ? t("court-out-of-reach", { number: card.number })
      : null;
  const state = [((choosing && !lit) || closed) && "dim", view.paying === card.door && "paying"];
  return (
    <div
      class={`kb-advisor ${state.filter(Boolean).join(" ")}`}
      data-anchor={`advisor:${card.door}`}
      {...target({ ...action, label: text, tip: text, why, worded: true })}
    >
      <Portrait
        id={master === undefined ? card.id : (view.provinces[master].annex?.governor ?? "")}
      />
      <b class="kb-number">{card.number}</b>
      {lit && (
        <span class="kb-needs">
          <Helpers {...ways[0]} />
        </span>
      )}
      {(closed || gift || guests.length > 0) && (
        <span class="kb-notes">
          {closed && <Glyph name="closed" />}
          {gift && <Heap of={gift} />}
          {guests.map((seat) => (
            <SeatMark key={seat} seat={seat} size="1.2em" />
          ))}
        </span>
      )}
      <span class="kb-name">{master === undefined ? say(card.name) : t("court-own")}</span>
      <Gift card={card} />
      <span class="kb-visitors">
        {groups.map((group, i) => (
          <Visitor key={i} group={group} />
        ))}
      </span>
    </div>
  );
}

/** Any price, then the reward. Alternatives show what they share only once. */
export function Gift({ card: { price, gives } }: { card: AdvisorCard }) {
  const [first, second] = gives;
  const part = (of: Things, shared: boolean) =>
    Object.fromEntries(Object.entries(of).filter(([k]) => (k in first && k in second) === shared));
  return (
    <span class="kb-gift">
      {Object.keys(price).length > 0 && (
        <>
          <Heap of={price} paid />
          <i class="kb-arrow" />
        </>
      )}
      <Heap of={second ? part(first, true) : first} />
      {second && (
        <span class="kb-either">
          <Heap of={part(first, false)} />
          <i />
          <Heap of={part(second, false)} />
        </span>
      )}
    </span>
  );
}

function Visitor({ group }: { group: GroupView }) {
  const pieces = group.dice.length + Number(group.token) + Number(group.shift !== 0);
  return (
    <span
      class="kb-visitor"
      data-anchor={`visitor:${group.seat} visitor:${group.seat}:${group.advisor}`}
      style={{ "--pieces": pieces }}
    >
      {group.seat !== null && <SeatMark seat={group.seat} size="1em" />}
      <Dice {...group} />
    </span>
  );
}
