import { Flavour, say } from "../../kit";
import { Glyph } from "./art";
import type { Props } from "./props";
import type { FactionCard } from "./types.gen";

export function Abilities({ card, magic }: { card: FactionCard; magic: number }) {
  return (
    <ol class="tek-abilities">
      {card.abilities.map((text, i) => (
        <li key={i} class={i < magic ? "known" : ""}>
          <span class={`tek-rune ${i < magic ? "known" : ""}`}>{i + 1}</span>
          {say(text)}
        </li>
      ))}
    </ol>
  );
}

/** The faction card of the seat that is looking. */
export function Faction({ catalog, view, seat }: Props) {
  const kingdom = view.kingdoms[seat ?? view.active ?? 0];
  if (!kingdom?.faction) return null;
  const card = catalog.factions[kingdom.faction];
  const handicap = card.handicaps[view.kingdoms.length];
  return (
    <section class="tek-card">
      <h2>
        <Glyph name={kingdom.faction} />
        {say(card.name)}
      </h2>
      <Abilities card={card} magic={kingdom.magic} />
      {handicap && <p class="tek-handicap">{say(handicap)}</p>}
      <Flavour id={kingdom.faction} group="factions" />
    </section>
  );
}
