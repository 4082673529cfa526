// What a link to a set of house rules opens.

import { useState } from "preact/hooks";
import { t } from "../../../kit/messages";
import { shownName } from "../../../kit/table";
import type { SharedRuleSet, VariantDetails } from "../../../kit/wire.gen";
import { page } from "../../address";
import { api } from "../../api";
import { TopBar } from "../../controls";
import { loadWords } from "../../games";
import { useLoaded, Waiting } from "../../loading";
import { toast } from "../../toast";
import { Differences, Modules } from "../Differences";
import { copySet } from "./sets";
import "./sets.css";

async function load(id: string) {
  const set = await api<SharedRuleSet>(`/rule-sets/${id}`);
  const [game] = await Promise.all([
    api<VariantDetails>(`/games/${set.game}/variants`, { body: { variant: set.variant } }),
    loadWords(set.game),
  ]);
  return { set, game };
}

export function SetPage({ id }: { id: string }) {
  const [loaded, error, retry] = useLoaded(id, () => load(id));
  const [copy, setCopy] = useState<SharedRuleSet>();
  if (!loaded) return <Waiting error={error} retry={retry} />;
  const { set, game } = loaded;
  return (
    <div class={`game-${game.id}`}>
      <TopBar title={<bdi translate={false}>{set.name}</bdi>} />
      <main class="page">
        <div class="panel padded stack rule-set">
          <h2>{t.rich("set-by", {}, { game: game.name, name: shownName(set.by) })}</h2>
          <div class="row">
            <a class="button primary" href={page(`new/${game.id}?rules=${id}`)}>
              {t("set-play")}
            </a>
            {!set.yours && !copy && (
              <button
                type="button"
                class="button"
                onClick={() => copySet(set).then(setCopy, toast)}
              >
                {t("set-copy")}
              </button>
            )}
            <span role="status">{copy && t("set-copied", { name: copy.name })}</span>
          </div>
          <Modules game={game} explained />
          <Differences game={game} />
        </div>
      </main>
    </div>
  );
}
