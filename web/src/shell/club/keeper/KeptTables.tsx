import { useState } from "preact/hooks";
import { t } from "../../../kit/messages";
import { Typed } from "../../../kit/Typed";
import { shownName } from "../../../kit/table";
import type { KeptMessage, KeptTable, Person } from "../../../kit/wire.gen";
import { Confirm } from "../../Confirm";
import { Dialog } from "../../Dialog";
import { ago } from "../../time";
import { Act, dotted, gameName, Item, Name, type WithGames } from "../parts";
import { useKept } from "./useKept";

interface Props extends WithGames {
  whose: Person | null;
  showAll: () => void;
}

export function KeptTables({ games, whose, showAll }: Props) {
  const { list, post, erase } = useKept<KeptTable>(whose ? `tables?player=${whose.id}` : "tables");
  const [reading, read] = useState<string | null>(null);
  return (
    <>
      {whose && (
        <div class="row spread">
          <h2>{t.rich("keeper-tables-of", {}, { name: shownName(whose.name) })}</h2>
          <Act label={t("keeper-all-tables")} onClick={showAll} />
        </div>
      )}
      {list(({ id, game, status, seats, updated_at: updated }) => {
        const about = gameName(games, game);
        const note = (
          <>
            <span>
              <Typed>{seats.flatMap((name) => (name ? shownName(name) : [])).join(", ")}</Typed>
            </span>
            <span>{dotted(t(`keeper-status-${status}`), ago(updated))}</span>
          </>
        );
        return (
          <Item key={id} game={game} title={about} note={note}>
            {status !== "damaged" && (
              <Act label={t("keeper-chat")} about={about} onClick={() => read(id)} />
            )}
            {status === "playing" && (
              <Confirm
                action="end"
                about={about}
                warning={t("keeper-end-warning")}
                onConfirm={() => post(`tables/${id}/end`)}
              />
            )}
            <Confirm
              action="erase"
              about={about}
              warning={t("keeper-erase-table")}
              onConfirm={() => erase(`tables/${id}`)}
            />
          </Item>
        );
      })}
      {reading && (
        <Dialog title={t("keeper-chat")} onClose={() => read(null)}>
          <Messages route={`tables/${reading}/chat`} />
        </Dialog>
      )}
    </>
  );
}

function Messages({ route }: { route: string }) {
  const { list, erase } = useKept<KeptMessage>(route);
  return list(({ number, name, text }) => (
    <Item key={number} title={<Typed>{text}</Typed>} note={name && <Name name={name} />}>
      <Confirm
        action="erase"
        warning={t("keeper-erase-message")}
        onConfirm={() => erase(`${route}/${number}`)}
      />
    </Item>
  ));
}
