import { useState } from "preact/hooks";
import { t } from "../../kit/messages";
import { HintPanel } from "../advice/HintPanel";
import { SecondTry } from "../advice/SecondTry";
import type { Hinting } from "../advice/useHint";
import { TopBar } from "../controls";
import type { LoadedGame } from "../games";
import { HelpDialog, tableRulebook } from "../Help";
import { Announcer } from "../words/Announcer";
import { useKeptPlace } from "../words/useKeptPlace";
import { WordsSwitch } from "../words/WordsSwitch";
import { useTurnAlert } from "./alerts";
import { Banners } from "./Banners";
import { Board } from "./Board";
import { CatchUp } from "./CatchUp";
import { Coach } from "./Coach";
import { Final } from "./Final";
import { HandOver, PassOn, undoLabel } from "./HandOver";
import { Menu } from "./Menu";
import { NextTable } from "./NextTable";
import { isBeside, Side } from "./Side";
import { Status } from "./Status";
import { Mute, Tool } from "./Tool";
import { useUnread } from "./unread";
import type { Session } from "./useSession";
import { useSettled } from "./useSettled";
import { useSharedDevice } from "./useSharedDevice";

interface Props {
  session: Session;
  game: LoadedGame;
  hint: Hinting;
}

export function Playing({ session, game, hint }: Props) {
  const { picture, current, sending, mover } = session;
  const [open, setOpen] = useState<"help" | "menu" | "board" | null>(null);
  const plays = (seat: number) => picture.yours.includes(seat) && !picture.seats[seat].away;
  const sharing = useSharedDevice(session);
  useTurnAlert(game.info.name, current && picture.to_act.some(plays));
  useKeptPlace();
  const deciding = current && picture.prompt !== null;
  const over = picture.status === "over";
  const settled = useSettled(over);
  const [reading, setReading] = useState(false);
  const unread = useUnread(session, sharing.taker === null && (reading || isBeside()));
  const ownUndo = mover === null || mover === picture.seat;
  const [told, setTold] = useState(false);
  const close = () => {
    setTold(over);
    setOpen(over ? "board" : null);
  };

  if (sharing.taker !== null) return <HandOver session={session} sharing={sharing} />;

  const table = {
    view: picture.view,
    seat: picture.seat,
    toAct: picture.to_act,
    events: picture.events,
    moves: deciding ? (picture.moves as never) : [],
    decision: deciding ? picture.decision : null,
  };
  const rules = game.info.house_rules.length ? t("house-rules") : t("rules");
  return (
    <div
      class={`table-frame playing game-${picture.game}`}
      data-prompt={deciding && !sending ? picture.prompt : undefined}
      data-status={picture.status}
      data-reading={reading ? "" : undefined}
      data-house-rules={game.info.house_rules.length ? "" : undefined}
    >
      <WordsSwitch />
      <Announcer events={picture.events} seat={picture.seat} moment={picture.version} />
      <TopBar title={game.info.name}>
        <Status session={session} />
        {over && <Tool icon="crown" label={t("result")} onClick={() => setOpen(null)} />}
        {!over && picture.seat !== null && (
          <>
            {picture.hints && (
              <Tool
                icon="hint"
                label={t("bar-hint")}
                onClick={hint.ask}
                disabled={!deciding || (hint.open && !hint.answer)}
              />
            )}
            <Tool
              icon="undo"
              label={t("bar-undo")}
              onClick={session.undo}
              disabled={(ownUndo && !picture.can_undo) || picture.undo !== null}
              title={ownUndo ? undefined : undoLabel(session)}
            />
          </>
        )}
        {picture.seat !== null && <NextTable here={picture.id} />}
        <Tool
          icon="chat"
          label={t("bar-log")}
          title={unread ? t("bar-unread", { count: unread }) : undefined}
          count={unread}
          class="drawer"
          pressed={reading}
          onClick={() => setReading(!reading)}
        />
        <Mute />
        <Tool icon="help" class="rules" label={rules} onClick={() => setOpen("help")} />
        <Tool icon="menu" label={t("bar-menu")} onClick={() => setOpen("menu")} />
      </TopBar>
      <Board game={game} {...table}>
        <Banners session={session} />
      </Board>
      <Side session={session}>
        <CatchUp session={session} game={game} sharing={sharing} />
        {hint.open && <HintPanel hint={hint} />}
        {picture.retry && <SecondTry session={session} retry={picture.retry} />}
      </Side>
      <PassOn session={session} sharing={sharing} />
      {picture.guided && !over && !open && (
        <Coach
          session={session}
          tips={game.module.tips ?? {}}
          table={{ ...table, catalog: game.info.catalog }}
        />
      )}
      {open === "help" && (
        <HelpDialog game={game} rulebook={tableRulebook(picture.id)} onClose={close} />
      )}
      {open === "menu" && <Menu session={session} onClose={close} />}
      {settled && open === null && (
        <Final session={session} game={game} fresh={!told} onClose={close} />
      )}
    </div>
  );
}
