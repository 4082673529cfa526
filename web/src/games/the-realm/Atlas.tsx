import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, lines, ofKind, RAPID, say, useChoice, useTable } from "../../kit";
import { COUNTRYSIDE } from "./Countryside";
import { at, cellUnder, column, EXTENT, RIM, row } from "./geometry";
import { MIRA } from "./Mira";
import { Openings } from "./Openings";
import { Gates, MainVillages, pictured, Roads, Sites } from "./Pieces";
import { Planned } from "./Planned";
import { BUILDS, happened, type Option, type Props } from "./props";
import { Roll } from "./Roll";
import { type Camera, useCamera } from "./useCamera";
import type { Desk } from "./useDesk";
import type { Hand } from "./useHand";
import { t } from "./words";

const STEP = 1.4;
const NARROW = "(max-width: 56.1875em), (max-height: 31.1875em)";

/** The map in its window, with the buttons that zoom it. */
export function Atlas(props: Props & { hand: Hand; desk: Desk }) {
  const { view, catalog, seat, hand } = props;
  const frame = useRef<HTMLDivElement>(null);
  const camera = useCamera(frame);
  useFollowing(camera, props);
  const [missed, miss] = useChoice<number | null>(null);
  const building = hand.fitting.length + hand.others.length > 0;
  const home = view.players[seat ?? view.active].latest ?? catalog.gates[0].cell;
  const button = (label: string, icon: preact.ComponentChildren, onClick: () => void) => (
    <button
      type="button"
      class="button"
      aria-label={label}
      data-tip={label}
      {...RAPID}
      onClick={onClick}
    >
      {icon}
    </button>
  );
  return (
    <section class="rm-atlas" aria-label={t("map")}>
      <div
        class="rm-window-frame"
        data-pans={props.desk.people === undefined ? ".rm-opening" : "[data-selected]"}
        ref={frame}
      >
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: a keyboard can only reach legal cells */}
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: a title would pop up over the map's own tips */}
        <svg
          class="rm-map"
          viewBox={`${-RIM} ${-RIM} ${EXTENT} ${EXTENT}`}
          onClick={({ currentTarget, clientX, clientY }) =>
            building && miss(cellUnder(currentTarget.getBoundingClientRect(), clientX, clientY))
          }
          onContextMenu={(event) => {
            if (hand.others.length === 0 || matchMedia("(hover: none)").matches) return;
            event.preventDefault();
            hand.turn();
          }}
        >
          {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: scenery takes no focus */}
          <g aria-hidden="true">{COUNTRYSIDE}</g>
          <g {...pictured(t("map-mira"))} data-tip={lines(t("map-mira"), catalog.texts.mira)}>
            {MIRA}
          </g>
          <Gates {...props} />
          <Roads {...props} />
          <Openings {...props} />
          <Planned {...props} />
          <MainVillages {...props} />
          <Sites {...props} />
          {missed !== null && (
            <g transform={at(missed)}>
              <path key={missed} class="rm-miss" d="M-9-9L9 9M9-9L-9 9" />
            </g>
          )}
        </svg>
      </div>
      <div class="rm-notices">
        <Roll {...props} />
        <p role="status">{missed !== null && say(whyNot(props, missed))}</p>
      </div>
      <div class="rm-zoom" data-spot="zoom">
        {button(t("map-zoom-in"), <Icon name="plus" />, () => camera.zoom(STEP))}
        {button(t("map-zoom-out"), <Icon name="minus" />, () => camera.zoom(1 / STEP))}
        {button(t("map-whole"), FRAME, () => camera.toggle(home))}
      </div>
    </section>
  );
}

const FRAME = (
  <svg class="icon" viewBox="0 0 24 24" width="20" height="20" aria-hidden="true">
    <path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" />
  </svg>
);

function whyNot({ view, catalog: { texts } }: Props, cell: number) {
  const { tiles, blocked } = view.players[view.active];
  if (view.board[row(cell)][column(cell)] !== ".") return texts.occupied;
  return tiles === 0 ? texts.first_tile : blocked ? texts.blocked : texts.join;
}

/** Keeps the action in sight. A small screen opens on the whole map, and then closes in. */
function useFollowing(camera: Camera, { view, seat, events, moves, desk }: Props & { desk: Desk }) {
  const { plan, prompt } = useTable();
  const { latest, tiles } = view.players[seat ?? view.active];
  const started = seat !== null && tiles > 0;
  const size = useWindowSize();
  useLayoutEffect(() => {
    if (started && matchMedia(NARROW).matches) camera.closeIn();
  }, [started, size, camera]);

  const away = (cell: number) =>
    Math.abs(column(cell) - column(latest ?? 0)) + Math.abs(row(cell) - row(latest ?? 0));
  const openings = ofKind(moves, "place", "settle").flatMap((move) => move.cell ?? []);
  const [nextEnd = latest] = openings.sort((a, b) => away(a) - away(b));
  const acted = happened(events, [...BUILDS, "repel", "harvest", "anniversary"], "cell").findLast(
    (event) => event.seat === view.active,
  );
  const advised = plan
    .map(({ move }) => move as Option)
    .find((move) => "cell" in move || "site" in move);
  const focus =
    advised?.cell ??
    view.sites[advised?.site ?? -1]?.cell ??
    view.sites[desk.site ?? -1]?.cell ??
    view.players[desk.people ?? -1]?.village ??
    (view.active === seat && view.step === "build" ? nextEnd : (acted?.cell ?? null));
  const opened = useRef(false);
  useLayoutEffect(() => {
    const cell = focus ?? (opened.current ? null : latest);
    // Pieces are about to fly to where a deed was done, so it has to be there at once.
    if (cell !== null) camera.reveal(cell, opened.current && cell !== acted?.cell);
    opened.current = true;
  }, [focus, prompt, size, camera]);
}

/** Changes when a phone is turned, which lays the map out afresh. */
function useWindowSize() {
  const measure = () => `${innerWidth}x${innerHeight}`;
  const [size, setSize] = useState(measure);
  useEffect(() => {
    const resized = () => setSize(measure());
    addEventListener("resize", resized);
    return () => removeEventListener("resize", resized);
  }, []);
  return size;
}
