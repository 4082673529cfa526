import { useState } from "preact/hooks";
import { t } from "../../kit/messages";
import { shownName } from "../../kit/table";
import type { Me, Welcome } from "../../kit/wire.gen";
import { page, useGo } from "../address";
import { ApiError, api } from "../api";
import { useLoaded, Waiting } from "../loading";
import { NameForm } from "../NameForm";
import { DeviceLink } from "../player/DeviceLink";
import { loadMe, setMe } from "../player/me";
import { toast } from "../toast";
import { Act, Frame, Section } from "./parts";

/** An invitation, or a keeper's link for a member. Its key is after the #, which no request shows. */
export function JoinPage() {
  const [key] = useState(() => new URLSearchParams(location.hash.slice(1)).get("key"));
  const [found, error, retry] = useLoaded(0, async () => {
    const me = await loadMe();
    if (!key) throw new ApiError(t("join-no-key"), 422);
    return { me, welcome: await api<Welcome>("/club/invitation", { body: { key } }) };
  });
  const go = useGo();
  if (!found) return <Waiting error={error} retry={retry} />;
  const { me, welcome } = found;
  const join = async (name?: string) => {
    try {
      await api("/players", { body: { name, invitation: key } });
      const now = await api<Me | null>("/me");
      if (!now) throw new ApiError(t("error-cookie"), 401);
      history.replaceState(null, "", page());
      setMe(now);
      if (name && now.name !== name.trim()) toast(t.message("join-taken", { name: now.name }));
      go("club");
    } catch (error) {
      toast(error);
    }
  };
  return (
    <Frame title={t("club")} action={false}>
      <div class="narrow">
        <Section title={t("join-title")}>
          {welcome.name ? (
            <Return name={shownName(welcome.name)} me={me} join={() => join()} />
          ) : me ? (
            <>
              <p>{t.rich("join-member", {}, { name: shownName(me.name) })}</p>
              <Act label={t("club-enter")} primary onClick={() => go("club")} />
            </>
          ) : (
            <>
              <p>{t("join-how")}</p>
              <NameForm name="" action={t("join-button")} primary submit={join} />
            </>
          )}
        </Section>
      </div>
    </Frame>
  );
}

function Return({ name, me, join }: { name: string; me: Me | null; join: () => void }) {
  return (
    <>
      <p>{t.rich("join-back", {}, { name })}</p>
      {me && shownName(me.name) !== name && (
        <>
          <p>{t.rich("arrival-clash", {}, { name: shownName(me.name) })}</p>
          <DeviceLink />
        </>
      )}
      <button type="button" class="button primary" onClick={join}>
        <span>{t.rich("arrival-accept", {}, { name })}</span>
      </button>
    </>
  );
}
