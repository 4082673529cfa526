import { useState } from "preact/hooks";
import type { Replay } from "../../kit/wire.gen";
import { api, request } from "../api";
import { TopBar } from "../controls";
import { knownTable } from "../device";
import { loadGame } from "../games";
import { useLoaded, Waiting } from "../loading";
import { Theatre } from "./Theatre";
import "./replay.css";

/** The replay of a finished table, or of a record from a file. */
export function ReplayPage({ table }: { table?: string }) {
  const [file, setFile] = useState<File>();
  const [seat, setSeat] = useState(() =>
    Number(Object.keys(knownTable(table ?? "").tokens)[0] ?? 0),
  );
  const [record, unread] = useLoaded(file, () =>
    table
      ? request(`/tables/${table}/record`).then((reply) => reply.text())
      : (file?.text() ?? null),
  );
  const [show, refused] = useLoaded(`${seat}${record}`, async () => {
    if (record === null) return null;
    const replay = await api<Replay>(`/replays?seat=${seat}`, { body: record });
    return { replay, seat, record, game: await loadGame(replay.game) };
  });
  if (show) return <Theatre {...show} onSeat={setSeat} />;
  if (table) return <Waiting error={unread ?? refused} />;
  return (
    <>
      <TopBar title="Replay" />
      <main class="page">
        <label class="panel padded stack">
          <h2>Open a game record</h2>
          Choose a record that was downloaded at the end of a game.
          <input
            type="file"
            accept=".json,application/json"
            onChange={(event) => setFile(event.currentTarget.files?.[0])}
          />
        </label>
        <p class="refusal" role="alert">
          {(unread ?? refused)?.message}
        </p>
      </main>
    </>
  );
}
