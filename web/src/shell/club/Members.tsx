import { useState } from "preact/hooks";
import { t } from "../../kit/messages";
import { shownName } from "../../kit/table";
import type { Blocked, Club, Me, Members as People } from "../../kit/wire.gen";
import { api } from "../api";
import { Confirm } from "../Confirm";
import { Switch } from "../controls";
import { GameChooser } from "../GameChooser";
import { Failure, useLoaded } from "../loading";
import { setMe } from "../player/me";
import { toast } from "../toast";
import { Act, Item, Name, Section } from "./parts";

const loadPeople = async () => {
  const [{ members }, { blocked }] = await Promise.all([
    api<People>("/club/members"),
    api<Blocked>("/me/blocks"),
  ]);
  return { members, blocked };
};

export function Members({ me, club }: { me: Me; club: Club }) {
  const [people, error, retry] = useLoaded(me.id, loadPeople);
  const [inviting, invite] = useState<string | null>(null);
  const block = (player: string) => api("/me/blocks", { body: { player } }).then(retry, toast);
  const unblock = (id: string) => api(`/me/blocks/${id}`, { method: "DELETE" }).then(retry, toast);
  return (
    <Section title={club.door === "members" ? t("club-members") : t("club-friends")}>
      <Failure error={error} retry={retry} />
      {people?.members.length === 0 && <small>{t("club-members-none")}</small>}
      <ul class="items">
        {people?.members.map(({ id, name }) => (
          <Item key={id} title={<Name name={name} />}>
            <Act label={t("club-invite")} about={shownName(name)} onClick={() => invite(id)} />
            <Confirm
              class="bare"
              action="block"
              about={shownName(name)}
              warning={t("block-warning", { name: shownName(name) })}
              onConfirm={() => block(id)}
            />
          </Item>
        ))}
        {people?.blocked.map(({ id, name }) => (
          <Item key={id} title={<Name name={name} />} note={t("club-blocked")}>
            <Act label={t("club-unblock")} about={shownName(name)} onClick={() => unblock(id)} />
          </Item>
        ))}
      </ul>
      {club.turn_alerts && (
        <Switch
          label={t("club-alerts")}
          help={t("club-alerts-help")}
          value={me.alerts}
          onChange={(wanted) => api<Me>("/me/alerts", { body: { wanted } }).then(setMe, toast)}
        />
      )}
      {inviting && (
        <GameChooser people={2} query={`invite=${inviting}`} onClose={() => invite(null)} />
      )}
    </Section>
  );
}
