import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Icon, motionLeft, RAPID, seatName } from "../../kit";
import { t } from "../../kit/messages";
import { NO_TABLE, Table } from "../../kit/table";
import type { MistakeInfo, Replay } from "../../kit/wire.gen";
import { stepsOf } from "../advice/Turn";
import { Select, TopBar } from "../controls";
import { PACES, usePreferences } from "../device";
import type { LoadedGame } from "../games";
import { Voice } from "../Prose";
import { Differences, Modules } from "../rules/Differences";
import { variantOf } from "../rules/modules";
import { Board } from "../table/Board";
import { Log } from "../table/Log";
import { VariantHelp } from "../VariantHelp";
import { Announcer } from "../words/Announcer";
import { WordsSwitch } from "../words/WordsSwitch";
import { Chart } from "./Chart";
import { Ending } from "./Ending";
import { Lesson } from "./Lesson";
import { PlayOn, useBranch } from "./PlayOn";
import { Review } from "./Review";
import { noteVisit, visit } from "./visit";

const STEP_MS = 800;
const LOG_MOVES = 60;

interface Props {
  game: LoadedGame;
  replay: Replay;
  record: string;
  seat: number;
  onSeat: (seat: number) => void;
  /** A notice, shown over the board. */
  children: ComponentChildren;
}

export function Theatre({ game, replay, record, seat, onSeat, children }: Props) {
  const { moments, seats, result } = replay;
  const headStart = game.info.head_start;
  const last = moments.length - 1;
  const [at, setAt] = useState(visit().move ?? 0);
  const [playing, setPlaying] = useState(false);
  const { speed } = usePreferences();
  const seek = (to: number) => setAt(Math.max(0, Math.min(last, to)));
  useEffect(() => {
    if (!playing) return;
    if (at === last) return setPlaying(false);
    const timer = setTimeout(
      () => setAt(at + 1),
      Math.max(80, STEP_MS * PACES[speed], motionLeft()),
    );
    return () => clearTimeout(timer);
  }, [playing, at, last, speed]);
  const toggle = () => {
    if (at === last) setAt(0);
    setPlaying(!playing);
  };
  const [scores, chances] = useMemo(
    () => [moments.map((m) => m.scores), moments.map((m) => m.chances.map((c) => 100 * c))],
    [moments],
  );
  const [picked, setPicked] = useState(visit().picked);
  const pick = (picked?: MistakeInfo) => {
    noteVisit({ picked, ...(picked && { seat: picked.seat, move: picked.move - 1 }) });
    setPicked(picked);
  };
  const mistake = picked?.seat === seat && picked.move === at + 1 ? picked : undefined;
  const plan = useMemo(() => (mistake ? stepsOf(mistake.better) : []), [mistake]);
  const [bot, setBot] = useState(visit().bot ?? "");
  const branch = useBranch(record);
  const here = { move: at, seat, bot };
  const { view, to_act: toAct, events } = moments[at];
  const log = moments.slice(Math.max(0, at - LOG_MOVES), at + 1).flatMap((moment) => moment.events);
  const button = (icon: "back" | "next" | "play" | "pause", label: string, onClick: () => void) => (
    <button type="button" class="button bare" aria-label={label} {...RAPID} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  return (
    <Table.Provider value={{ ...NO_TABLE, seats, headStart, toAct, plan, beat: at }}>
      <Voice.Provider value={game.module}>
        <div class={`table-frame replay game-${replay.game}`} data-lesson={mistake && ""}>
          <WordsSwitch />
          <Announcer events={events} seat={seat} moment={at} />
          <TopBar title={game.info.name}>
            <div class="status">
              {button("back", t("replay-previous"), () => seek(at - 1))}
              {button(
                playing ? "pause" : "play",
                playing ? t("replay-pause") : t("replay-play"),
                toggle,
              )}
              {button("next", t("replay-next"), () => seek(at + 1))}
              <input
                type="range"
                aria-label={t("replay-move")}
                max={last}
                value={at}
                onInput={(event) => seek(event.currentTarget.valueAsNumber)}
              />
              <span>
                {at}/{last}
              </span>
            </div>
            <Select
              label={t("replay-seen-by")}
              hideLabel
              value={seat}
              choices={seats.map((_, i) => [i, t("replay-as", { name: seatName(seats, i) })])}
              onChange={onSeat}
            />
          </TopBar>
          {mistake && (
            <Lesson
              {...{ mistake, plan }}
              onRetry={() => branch({ ...here, better: mistake.better.name })}
              onClose={() => pick(undefined)}
            />
          )}
          <Board {...{ game, view, seat, toAct, events }} moves={[]} decision={null}>
            <div class="banners">{children}</div>
          </Board>
          <aside class="side">
            <Ending result={result} />
            <Modules game={game.info} />
            <Differences game={game.info} />
            <VariantHelp game={replay.game} variant={variantOf(game.info)} players={seats.length} />
            <PlayOn
              ratings={game.info.bots}
              bot={bot}
              onBot={seats.length > 1 ? setBot : undefined}
              onPlay={toAct.length ? () => branch(here) : undefined}
            />
            <Chart title={t("chart-score")} series={scores} at={at} seek={seek} />
            <Chart
              title={t("chance", { players: seats.length })}
              unit="%"
              top={100}
              series={chances}
              at={at}
              seek={seek}
            />
            <Review
              record={record}
              at={at}
              onPick={(mistake) => {
                pick(mistake);
                onSeat(mistake.seat);
                seek(mistake.move - 1);
                setPlaying(false);
                scrollTo(0, 0);
              }}
            />
            <Log events={log} />
          </aside>
        </div>
      </Voice.Provider>
    </Table.Provider>
  );
}
