import { useState } from "preact/hooks";
import { SeatTag } from "../../kit";
import type { SeatKey } from "../../kit/wire.gen";
import { BOTS, Select, TopBar } from "../controls";
import { prefer, preferences } from "../device";
import { coverOf, type LoadedGame } from "../games";
import { HelpDialog } from "../Help";
import { useTurnAlert } from "./alerts";
import { Share, useInvitation } from "./Share";
import { Side } from "./Side";
import type { Session } from "./useSession";

interface Props {
  session: Session;
  game: LoadedGame;
  sit: (key: SeatKey) => void;
}

/** The table while seats are still open. */
export function Lobby({ session, game, sit }: Props) {
  const { picture, tokens, post } = session;
  const invitation = useInvitation(picture.id);
  const [name, setName] = useState(() => preferences().name);
  const [bot, setBot] = useState("normal");
  const [joining, setJoining] = useState(false);
  const [reading, setReading] = useState(false);
  useTurnAlert(game.info.name, false);
  const { host } = picture;
  const join = async (event: Event) => {
    event.preventDefault();
    setJoining(true);
    const key = await post<SeatKey>("join", { name });
    if (!key) return setJoining(false);
    prefer({ name });
    sit(key);
  };
  return (
    <div class={`table-frame game-${picture.game}`} data-status="waiting">
      <TopBar title={game.info.name}>
        <button type="button" class="button bare" onClick={() => setReading(true)}>
          How to play
        </button>
      </TopBar>
      <main class="lobby">
        <div class="panel">
          <img class="lobby-cover" src={coverOf(picture.game)} alt="" />
          <section class="stack">
            <h2>{picture.seat === null ? "Join this table" : "Waiting for players"}</h2>
            {picture.seat === null && (
              <form class="share" onSubmit={join}>
                <input
                  required
                  aria-label="Your name"
                  placeholder="Your name"
                  maxLength={24}
                  value={name}
                  onInput={(event) => setName(event.currentTarget.value)}
                />
                <button type="submit" class="button primary" disabled={joining}>
                  Sit down
                </button>
              </form>
            )}
            <ul class="stack">
              {picture.seats.map((seat, i) => (
                <li key={i} class={seat.name ? "taken" : undefined}>
                  <SeatTag seat={i} />
                  {i === host && <span>host</span>}
                </li>
              ))}
            </ul>
            <p class="lobby-note">The game starts when every seat is taken.</p>
            {host !== null && host in tokens && (
              <div class="row">
                <Select
                  label="Bots' level"
                  hideLabel
                  value={bot}
                  choices={BOTS}
                  onChange={setBot}
                />
                <button type="button" class="button" onClick={() => post("start", { bot }, host)}>
                  Fill with bots and start
                </button>
              </div>
            )}
          </section>
          {invitation && (
            <section class={`stack ${picture.seat === null ? "" : "invite"}`}>
              <h2>Invite friends</h2>
              <Share label="Invitation link" url={invitation.url} />
              {invitation.local ? (
                <p>
                  This link works on this computer only. For friends on your network, restart with{" "}
                  <code>gamenight --lan</code>; the table will still be here.
                </p>
              ) : (
                <img class="qr" src={invitation.qr} alt="The invitation link as a QR code" />
              )}
            </section>
          )}
        </div>
      </main>
      <Side session={session} />
      {reading && <HelpDialog game={game} onClose={() => setReading(false)} />}
    </div>
  );
}
