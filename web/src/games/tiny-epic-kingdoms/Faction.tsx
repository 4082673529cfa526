import { say } from "../../kit";
import { Glyph } from "./art";
import type { Catalog, FactionCard, KingdomView } from "./types.gen";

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
export function Faction({ catalog, kingdom }: { catalog: Catalog; kingdom?: KingdomView }) {
  if (!kingdom?.faction) return null;
  const card = catalog.factions[kingdom.faction];
  return (
    <section class="tek-card">
      <h2>
        <Glyph name={kingdom.faction} />
        {say(card.name)}
      </h2>
      <Abilities card={card} magic={kingdom.magic} />
    </section>
  );
}
