import { useState } from "preact/hooks";
import { t } from "../../../kit/messages";
import { shownName } from "../../../kit/table";
import type { KeptMember, Person, ShownInvitation } from "../../../kit/wire.gen";
import { api } from "../../api";
import { Confirm } from "../../Confirm";
import { Dialog } from "../../Dialog";
import { useMe } from "../../player/me";
import { ShownLink } from "../../Share";
import { ago } from "../../time";
import { toast } from "../../toast";
import { Act, dotted, Item, Name } from "../parts";
import { useKept } from "./useKept";

export function KeptMembers({ showTables }: { showTables: (member: Person) => void }) {
  const me = useMe();
  const [search, setSearch] = useState("");
  const [made, setMade] = useState<ShownInvitation & { name: string }>();
  const { list, post, erase } = useKept<KeptMember>(`members?${new URLSearchParams({ search })}`);
  const makeLink = (id: string, name: string) =>
    api<ShownInvitation>(`/admin/members/${id}/link`, { body: {} }).then(
      (link) => setMade({ ...link, name }),
      toast,
    );
  return (
    <>
      <input
        type="search"
        aria-label={t("keeper-search")}
        placeholder={t("keeper-search")}
        maxLength={24}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {list((member) => {
        const { id, keeper, banned, joined_at: joined } = member;
        const name = shownName(member.name);
        const note = dotted(
          banned && t("keeper-is-banned"),
          keeper && t("keeper-is-keeper"),
          joined !== null && t("keeper-joined", { when: ago(joined) }),
        );
        return (
          <Item key={id} title={<Name name={name} />} note={note}>
            <Act label={t("keeper-tables")} about={name} onClick={() => showTables(member)} />
            {banned && (
              <Act
                label={t("keeper-unban")}
                about={name}
                onClick={() => post(`members/${id}/ban`, { banned: false })}
              />
            )}
            {!banned && id !== me?.id && (
              <>
                <Act label={t("keeper-link")} about={name} onClick={() => makeLink(id, name)} />
                <Confirm
                  action="ban"
                  about={name}
                  warning={t("keeper-ban-warning", { name })}
                  onConfirm={() => post(`members/${id}/ban`)}
                />
              </>
            )}
            {id !== me?.id && (
              <Confirm
                action="erase"
                about={name}
                warning={t("keeper-erase-member", { name })}
                onConfirm={() => erase(`members/${id}`)}
              />
            )}
          </Item>
        );
      })}
      {made && (
        <Dialog title={t("keeper-link")} onClose={() => setMade(undefined)}>
          <ShownLink
            label={t("keeper-link-for", { name: made.name })}
            warning={t("keeper-link-warning")}
            link={{ url: made.link, qr: made.qr }}
          />
        </Dialog>
      )}
    </>
  );
}
