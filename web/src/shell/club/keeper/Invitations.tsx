import { useState } from "preact/hooks";
import { t } from "../../../kit/messages";
import { Typed } from "../../../kit/Typed";
import type { OpenInvitation, ShownInvitation } from "../../../kit/wire.gen";
import { api } from "../../api";
import { type Choice, Select } from "../../controls";
import { Dialog } from "../../Dialog";
import { ShownLink } from "../../Share";
import { inUnits } from "../../time";
import { toast } from "../../toast";
import { Act, dotted, Item, until } from "../parts";
import { useKept } from "./useKept";

const USES = [1, 5, 20, null];
const DAYS = [1, 7, 30, 365];

export function Invitations() {
  const { list, erase, reload } = useKept<OpenInvitation>("invitations");
  const [terms, setTerms] = useState({ note: "", uses: 1 as number | null, days: 7 });
  const [made, setMade] = useState<ShownInvitation>();
  const submit = (event: Event) => {
    event.preventDefault();
    const body = { ...terms, note: terms.note.trim() };
    api<ShownInvitation>("/admin/invitations", { body }).then(setMade, toast).then(reload);
  };
  return (
    <>
      <form class="narrow stack" onSubmit={submit}>
        <input
          aria-label={t("keeper-note")}
          placeholder={t("keeper-note")}
          maxLength={100}
          value={terms.note}
          onInput={(event) => setTerms({ ...terms, note: event.currentTarget.value })}
        />
        <Select
          label={t("keeper-uses")}
          value={terms.uses}
          choices={USES.map(
            (uses): Choice<number | null> => [uses, uses ? `${uses}` : t("keeper-any")],
          )}
          onChange={(uses) => setTerms({ ...terms, uses })}
        />
        <Select
          label={t("keeper-lasts")}
          value={terms.days}
          choices={DAYS.map((days) => [days, inUnits(days, "day")])}
          onChange={(days) => setTerms({ ...terms, days })}
        />
        <button type="submit" class="button primary">
          {t("keeper-invite")}
        </button>
      </form>
      {list(({ id, note, member, uses_left: left, expires_at: expires }) => (
        <Item
          key={id}
          title={
            member ? (
              t("keeper-link-for", { name: member })
            ) : note ? (
              <Typed>{note}</Typed>
            ) : (
              t("keeper-invitation")
            )
          }
          note={dotted(
            t("keeper-expires", { time: until(expires) }),
            left !== null && !member && t("keeper-uses-left", { count: left }),
          )}
        >
          <Act label={t("keeper-withdraw")} onClick={() => erase(`invitations/${id}`)} />
        </Item>
      ))}
      {made && (
        <Dialog title={t("keeper-invitation")} onClose={() => setMade(undefined)}>
          <ShownLink
            label=""
            warning={t("keeper-invitation-warning")}
            link={{ url: made.link, qr: made.qr }}
          />
        </Dialog>
      )}
    </>
  );
}
