import { useState } from "preact/hooks";
import { Icon } from "../../kit";
import type { GameInfo, Picture } from "../../kit/wire.gen";
import { page } from "../address";
import { type ApiError, api } from "../api";
import { type KnownTable, knownTables, remember } from "../device";
import { coverOf } from "../games";
import { useLoaded } from "../loading";

const SHOWN = 24;

async function look(known: KnownTable) {
  const picture = await api<Picture>(`/tables/${known.id}`).catch((error: ApiError) => {
    if (error.status === 404) remember(known.id, { shelved: true });
  });
  if (picture?.status === "over") remember(known.id, { shelved: true });
  if (!picture || picture.status === "over") return [];
  return [{ picture, myTurn: picture.to_act.some((seat) => seat in known.tokens) }];
}

/** The tables where this device holds a seat, and the game goes on. */
export function Unfinished({ games }: { games: GameInfo[] }) {
  const [shelvings, setShelvings] = useState(0);
  const [tables] = useLoaded(shelvings, async () => {
    const open = knownTables().filter(
      (known) => !known.shelved && Object.keys(known.tokens).length,
    );
    return (await Promise.all(open.slice(0, SHOWN).map(look))).flat();
  });
  if (!tables?.length) return null;
  const shelve = (id: string) => {
    remember(id, { shelved: true });
    setShelvings(shelvings + 1);
  };
  return (
    <section class="unfinished" aria-labelledby="unfinished">
      <h2 id="unfinished">Your unfinished tables</h2>
      <ul>
        {tables.map(({ picture, myTurn }) => (
          <li key={picture.id} class="panel">
            <a href={page(`t/${picture.id}`)}>
              <img src={coverOf(picture.game)} alt="" />
              <span>
                <b>{games.find((game) => game.id === picture.game)?.name}</b>
                <small>{picture.seats.map((seat) => seat.name ?? "open seat").join(", ")}</small>
              </span>
              {myTurn && <em>Your turn</em>}
            </a>
            <button
              type="button"
              class="button bare"
              aria-label="Remove from this list"
              onClick={() => shelve(picture.id)}
            >
              <Icon name="close" size={16} />
            </button>
          </li>
        ))}
      </ul>
      <h2>Start a new game</h2>
    </section>
  );
}
