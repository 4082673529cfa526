import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../kit";
import { TopBar } from "../controls";
import { PACES, preferences } from "../device";
import type { LoadedGame } from "../games";
import { HelpDialog } from "../Help";
import { useTurnAlert } from "./alerts";
import { Banners } from "./Banners";
import { Board } from "./Board";
import { Coach } from "./Coach";
import { Final } from "./Final";
import { HandOver, PassOn, undoLabel } from "./HandOver";
import { HintPanel } from "./HintPanel";
import { Menu } from "./Menu";
import { NextTable } from "./NextTable";
import { Side } from "./Side";
import { Status } from "./Status";
import type { Hinting } from "./useHint";
import type { Session } from "./useSession";
import { useSharedDevice } from "./useSharedDevice";

/** The last move plays out for this long before the result covers it. */
const LAST_MOVE_MS = 2000;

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
  const deciding = current && picture.prompt !== null;
  const over = picture.status === "over";
  const [settled, settle] = useState(over);
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(() => settle(true), LAST_MOVE_MS * PACES[preferences().speed]);
    return () => clearTimeout(timer);
  }, [over]);
  const ownUndo = mover === null || mover === picture.seat;
  const close = () => setOpen(over ? "board" : null);

  if (sharing.taker !== null) return <HandOver session={session} sharing={sharing} />;

  const tool = (
    icon: Parameters<typeof Icon>[0]["name"],
    label: string,
    onClick: () => void,
    disabled = false,
    title?: string,
  ) => (
    <button
      type="button"
      class="button bare tool"
      aria-label={title ?? label}
      {...{ onClick, disabled, title }}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
  return (
    <div
      class={`table-frame game-${picture.game}`}
      data-prompt={deciding && !sending ? picture.prompt : undefined}
      data-status={picture.status}
      data-house-rules={game.info.house_rules.length ? "" : undefined}
    >
      <TopBar title={game.info.name}>
        <Status session={session} />
        {over && tool("crown", "Result", () => setOpen(null))}
        {!over && picture.seat !== null && (
          <>
            {picture.hints && tool("hint", "Hint", hint.ask, !deciding || hint.thinking)}
            {tool(
              "undo",
              "Undo",
              session.undo,
              (ownUndo && !picture.can_undo) || picture.undo !== null,
              ownUndo ? undefined : undoLabel(session),
            )}
          </>
        )}
        {picture.seat !== null && <NextTable here={picture.id} />}
        {tool("help", game.info.house_rules.length ? "House rules" : "Rules", () =>
          setOpen("help"),
        )}
        {tool("menu", "Menu", () => setOpen("menu"))}
      </TopBar>
      <Board
        game={game}
        view={picture.view}
        seat={picture.seat}
        toAct={picture.to_act}
        events={picture.events}
        moves={deciding ? (picture.moves as never) : []}
        decision={deciding ? picture.decision : null}
      >
        <Banners session={session} />
      </Board>
      <Side session={session}>
        <HintPanel hint={hint} />
      </Side>
      <PassOn session={session} sharing={sharing} />
      {picture.guided && !over && !open && (
        <Coach session={session} tips={game.module.tips ?? {}} />
      )}
      {open === "help" && <HelpDialog game={game} onClose={close} />}
      {open === "menu" && <Menu session={session} onClose={close} />}
      {settled && open === null && <Final session={session} game={game} onClose={close} />}
    </div>
  );
}
