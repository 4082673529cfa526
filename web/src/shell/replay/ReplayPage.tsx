import { useEffect, useState } from "preact/hooks";
import { t } from "../../kit/messages";
import type { Picture, Replay } from "../../kit/wire.gen";
import { ApiError, api, request } from "../api";
import { TopBar } from "../controls";
import { loadGame } from "../games";
import { Failure, useLoaded, Waiting } from "../loading";
import { Theatre } from "./Theatre";
import { noteVisit, visit } from "./visit";
import "./replay.css";

async function textOf(file: File) {
  try {
    const text = await file.text();
    JSON.parse(text);
    return text;
  } catch {
    throw new ApiError(t("replay-not-a-record", { file: file.name }), 422);
  }
}

/** The replay of a finished table, or of a record from a file. */
export function ReplayPage({ table }: { table?: string }) {
  const [file, setFile] = useState<File>();
  const [seat, setSeat] = useState(visit().seat ?? 0);
  const [record, unread, reread] = useLoaded(file, async () => {
    if (!table) return file ? textOf(file) : (visit().record ?? null);
    setSeat(visit().seat ?? (await api<Picture>(`/tables/${table}`)).seat ?? 0);
    return request(`/tables/${table}/record`);
  });
  const [show, refused, retry] = useLoaded(`${seat}${record}`, async () => {
    if (record === null) return null;
    const replay = await api<Replay>(`/replays?seat=${seat}`, { body: record });
    const game = await loadGame(replay.game, Promise.resolve(replay.details));
    return { replay, seat, record, game };
  });
  useEffect(() => void (file && show && noteVisit({ record: show.record })), [show?.record]);
  const failure = unread ? { error: unread, retry: reread } : { error: refused, retry };
  if (show)
    return (
      <Theatre {...show} onSeat={(next) => (next === seat && refused ? retry() : setSeat(next))}>
        <Failure {...failure} />
      </Theatre>
    );
  if (table) return <Waiting {...failure} />;
  return (
    <>
      <TopBar title={t("replay")} />
      <main class="page">
        <label class="panel padded stack">
          <h2>{t("open-record")}</h2>
          {t("replay-choose")}
          <input
            type="file"
            accept=".json,application/json"
            onChange={(event) => setFile(event.currentTarget.files?.[0])}
          />
        </label>
        <Failure {...failure} />
      </main>
    </>
  );
}
