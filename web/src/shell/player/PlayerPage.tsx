import { useEffect, useState } from "preact/hooks";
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
    document.title = "You · gamenight";
  }, []);
  if (error || !arrival) return <Waiting error={error} retry={retry} />;
  return (
    <>
      <TopBar title={me?.name ?? "You"} />
      <main class="page player-page stack">
        {arrival.owner && arrival.token ? (
          <Arrival owner={arrival.owner} token={arrival.token} me={me} />
        ) : (
          <>
            {me ? <Account me={me} /> : <p>You become a player when you first sit at a table.</p>}
            <PasteLink open={setToken} />
          </>
        )}
      </main>
    </>
  );
}

function Arrival({ owner, token, me }: { owner: Me; token: string; me: Me | null }) {
  const go = useGo();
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
      <h2>
        Play as <bdi>{owner.name}</bdi> here{clash ? "?" : ""}
      </h2>
      {clash && (
        <>
          <p>
            This device plays as <bdi>{me.name}</bdi>. To get back to those games you will need
            their own private link, so keep it first.
          </p>
          <DeviceLink />
        </>
      )}
      <div class="row">
        <button type="button" class="button primary" onClick={become}>
          Play as {owner.name}
        </button>
        <a class="button" href={page()}>
          Not now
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
      toast(`You are now ${now.name}.`);
    }, toast);
  const replace = () =>
    api("/me/secret", { body: {} }).then(() => {
      setSecrets(secrets + 1);
      renewSubscription(me);
      toast("Only this device plays as you now.");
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
        <h2>You</h2>
        <NameForm name={me.name} action="Rename" submit={rename} />
        <NotifySwitch />
        <DeviceLink key={secrets} />
        <div class="row">
          <Confirm
            label="Replace my secret"
            warning="Your private link stops working, and every other device has to open the new one."
            onConfirm={replace}
          />
          <button type="button" class="button" onClick={() => save().catch(toast)}>
            Export my games
          </button>
          <Confirm
            label="Forget me"
            warning={
              "Your name, record, chat and own tables are deleted for good. Your friends keep " +
              "their games, and a bot takes your seat in those that go on."
            }
            onConfirm={forget}
          />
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
    else toast(new ApiError("That is not a player's private link.", 422));
  };
  return (
    <form class="panel padded stack" onSubmit={submit}>
      <h2>Already play on another device?</h2>
      <div class="share">
        <input
          aria-label="Link from the other device"
          placeholder="Paste its private link"
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Open
        </button>
      </div>
    </form>
  );
}
