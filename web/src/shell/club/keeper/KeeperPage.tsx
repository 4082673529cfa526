import { useState } from "preact/hooks";
import { t } from "../../../kit/messages";
import type { LoggedAction, Person } from "../../../kit/wire.gen";
import { typed } from "../../Prose";
import { ago } from "../../time";
import { Choices, dotted, Frame, Item, Name, type WithGames } from "../parts";
import { Invitations } from "./Invitations";
import { KeptMembers } from "./KeptMembers";
import { KeptTables } from "./KeptTables";
import { useKept } from "./useKept";

const TABS = ["members", "tables", "invitations", "log"] as const;

export function KeeperPage({ games }: WithGames) {
  const [tab, setTab] = useState<(typeof TABS)[number]>("members");
  const [whose, setWhose] = useState<Person | null>(null);
  const showTables = (member: Person | null) => {
    setWhose(member);
    setTab("tables");
  };
  return (
    <Frame title={t("keeper")}>
      <Choices
        choices={TABS.map((each) => [each, t(`keeper-${each}`)])}
        value={tab}
        onChange={setTab}
      />
      <section class="panel padded stack" aria-label={t(`keeper-${tab}`)}>
        {tab === "members" && <KeptMembers showTables={showTables} />}
        {tab === "tables" && <KeptTables {...{ games, whose }} showAll={() => showTables(null)} />}
        {tab === "invitations" && <Invitations />}
        {tab === "log" && <Actions />}
      </section>
    </Frame>
  );
}

function Actions() {
  const somebody = t("keeper-somebody");
  return useKept<LoggedAction>("log").list(({ at, action, from_page, by, member }, i) => (
    <Item
      key={i}
      title={t.rich("keeper-did", {}, { action, member: member ? typed(member) : somebody })}
      note={
        <>
          {by && <Name name={by} />}
          {dotted(by ? " " : from_page ? somebody : t("keeper-by-command"), ago(at))}
        </>
      }
    />
  ));
}
