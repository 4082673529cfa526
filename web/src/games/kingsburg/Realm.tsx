// The modules' pieces that lie about the table.
import { lines, say, tip, useLook } from "../../kit";
import { Cameo, Fate, SoldierToken } from "./pieces";
import { governorOf, type Props } from "./props";
import { counted, t } from "./words";

/** The card that binds this year. */
export function Destiny({ view: { realm }, catalog }: Props) {
  const look = useLook();
  if (!realm?.destiny) return null;
  const card = catalog.destiny[realm.destiny];
  const turned = catalog.destiny[realm.turned[realm.turned.length - 1]];
  const text = lines(
    t("realm-destiny", { card: card.name }),
    card.text,
    look(card.id, "destiny").flavour,
    turned !== card && t("realm-again", { card: turned.name }),
    realm.omen > 0 && t("realm-omen", { die: realm.omen }),
    realm.last_year < catalog.years && t("realm-doom"),
  );
  return (
    <div
      class="kb-destiny"
      data-spot="destiny"
      data-anchor={`destiny card:${card.id}`}
      {...tip(text)}
    >
      <Fate id={card.id} />
      <b>{say(card.name)}</b>
      <small>{say(card.text)}</small>
    </div>
  );
}

export function Governor({
  view,
  catalog,
  owner,
  named,
}: Props & { owner: number; named?: boolean }) {
  const look = useLook();
  const card = governorOf(catalog, view.provinces[owner]);
  if (!card) return null;
  const store = counted(view.provinces[owner].annex?.store ?? {});
  const text = lines(
    card.name,
    card.text,
    look(card.id, "governors").flavour,
    store.length > 0 && t("realm-store", { things: store }),
  );
  return (
    <span
      class="kb-governor"
      data-spot={named && "governor"}
      data-anchor={`card:${card.id}`}
      {...tip(text)}
    >
      <Cameo id={card.id} />
      {named && <b>{say(card.name)}</b>}
    </span>
  );
}

/** A player's soldier tokens. The one that they have chosen stands out, to their eyes only. */
export function Reserves({ view, seat, owner }: Props & { owner: number }) {
  const numbers = view.provinces[owner].annex?.soldier_tokens ?? [];
  if (numbers.length === 0) return null;
  const played = owner === seat ? numbers.indexOf(view.realm?.deployed ?? -1) : -1;
  const text = lines(
    t("realm-reserves", { numbers: numbers.map(String) }),
    t("realm-reserves.help"),
    played >= 0 && t("realm-deployed", { number: numbers[played] }),
  );
  return (
    <span class="kb-reserves" data-anchor={`reserves:${owner}`} {...tip(text)}>
      {numbers.map((number, i) => (
        <span key={i} class={i === played ? "played" : undefined}>
          <SoldierToken number={number} />
        </span>
      ))}
    </span>
  );
}
