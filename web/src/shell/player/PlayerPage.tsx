import { useEffect, useState } from "preact/hooks";
import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import { shownName } from "../../kit/table";
import type { Me } from "../../kit/wire.gen";
import { page, useGo } from "../address";
import { ApiError, api, send } from "../api";
import { Confirm } from "../Confirm";
import { TopBar } from "../controls";
import { forgetDevice } from "../device";
import { download } from "../download";
import { useLoaded, Waiting } from "../loading";
import { NameForm } from "../NameForm";
import { toast } from "../toast";
import { DeviceLink } from "./DeviceLink";
import { loadMe, setMe, useMe } from "./me";
import { NotifySwitch } from "./NotifySwitch";
import { renewSubscription } from "./notifications";
import { Results } from "./Results";
import "./player.css";

const keyIn = (link: string) => new URLSearchParams(link.split("#")[1]).get("key")?.trim();

/** A private link carries its secret after the #, which never reaches the server. */
export function PlayerPage() {
  const [token, setToken] = useState(() => keyIn(location.href));
  const me = useMe();
  const [arrival, error, retry] = useLoaded(token, async () => {
    await loadMe();
    return { token, owner: token ? await api<Me>("/me", { token }) : null };
  });
  useEffect(() => {
    document.title = t("account-page-title");
  }, []);
  if (error || !arrival) return <Waiting error={error} retry={retry} />;
  return (
    <>
      <TopBar title={me ? <Typed>{shownName(me.name)}</Typed> : t("account")} />
      <main class="page player-page stack">
        {arrival.owner && arrival.token ? (
          <Arrival owner={arrival.owner} token={arrival.token} me={me} />
        ) : (
          <>
            {me ? <Account me={me} /> : <p>{t("account-none")}</p>}
            <PasteLink open={setToken} />
          </>
        )}
      </main>
    </>
  );
}

function Arrival({ owner, token, me }: { owner: Me; token: string; me: Me | null }) {
  const go = useGo();
  const name = shownName(owner.name);
  const clash = me !== null && me.id !== owner.id;
  const become = () =>
    api<Me>("/me/device", { token, body: {} }).then((now) => {
      history.replaceState(null, "", page("me"));
      setMe(now);
      go("");
    }, toast);
  useEffect(() => {
    if (!clash) become();
  }, []);
  return (
    <section class="panel padded stack">
      <h2>{t.rich(clash ? "arrival-question" : "arrival", {}, { name })}</h2>
      {clash && (
        <>
          <p>{t.rich("arrival-clash", {}, { name: shownName(me.name) })}</p>
          <DeviceLink />
        </>
      )}
      <div class="row">
        <button type="button" class="button primary" onClick={become}>
          <span>{t.rich("arrival-accept", {}, { name })}</span>
        </button>
        <a class="button" href={page()}>
          {t("arrival-not-now")}
        </a>
      </div>
    </section>
  );
}

function Account({ me }: { me: Me }) {
  const go = useGo();
  const [secrets, setSecrets] = useState(0);
  const rename = (name: string) =>
    api<Me>("/me/name", { body: { name } }).then((now) => {
      setMe(now);
      toast(t.message("account-renamed", { name: shownName(now.name) }));
    }, toast);
  const replace = () =>
    api("/me/secret", { body: {} }).then(() => {
      setSecrets(secrets + 1);
      renewSubscription(me);
      toast(t("account-secret-replaced"));
    }, toast);
  const save = async () => download("gamenight.zip", await send("/me/export"));
  const forget = () =>
    api("/me", { method: "DELETE" }).then(() => {
      forgetDevice();
      setMe(null);
      go("");
    }, toast);
  return (
    <>
      <Results />
      <section class="panel padded stack">
        <h2>{t("account")}</h2>
        <NameForm name={shownName(me.name)} action={t("rename")} submit={rename} />
        <NotifySwitch />
        <DeviceLink key={secrets} />
        <div class="row">
          <Confirm
            action="replace-secret"
            warning={t("account-secret-warning")}
            onConfirm={replace}
          />
          <button type="button" class="button" onClick={() => save().catch(toast)}>
            {t("account-export")}
          </button>
          <Confirm action="forget" warning={t("account-forget-warning")} onConfirm={forget} />
        </div>
      </section>
    </>
  );
}

/** An installed app opens no links, so one can be pasted. */
function PasteLink({ open }: { open: (token: string) => void }) {
  const [link, setLink] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    const token = keyIn(link);
    if (token) open(token);
    else toast(new ApiError(t("paste-wrong"), 422));
  };
  return (
    <form class="panel padded stack" onSubmit={submit}>
      <h2>{t("paste-title")}</h2>
      <div class="share">
        <input
          aria-label={t("paste-label")}
          placeholder={t("paste-placeholder")}
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {t("paste-open")}
        </button>
      </div>
    </form>
  );
}
