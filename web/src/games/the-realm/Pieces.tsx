import { useMemo } from "preact/hooks";
import { lines, ofKind, SeatMark, seatName, useTable, useTarget, withNames } from "../../kit";
import { at, column, coordinates, row } from "./geometry";
import { cellText } from "./outline";
import type { Props } from "./props";
import { SiteArt } from "./sites";
import { standing, ways } from "./standing";
import { Badge } from "./symbols";
import { ALL_ARMS, Paving, Tile } from "./tiles";
import type { Desk } from "./useDesk";
import { t } from "./words";

/** For a part of the map that a screen reader names, and a keyboard passes by. */
export const pictured = (label: string) => ({ role: "img" as const, "aria-label": label });

/** The stub of Mira's road on each gate that is still empty. */
export function Gates({ view, catalog }: Props) {
  return (
    <g data-tip={lines(t("map-gate"), catalog.texts.gate)}>
      {catalog.gates
        .filter(({ cell }) => view.board[row(cell)][column(cell)] === ".")
        .map(({ cell, toward }) => (
          <g key={cell} transform={`${at(cell)} rotate(${90 * Math.log2(toward)})`}>
            <rect x="-20" y="-20" width="40" height="40" fill="#0000" />
            <path class="rm-stub" d="M-5.5-20v7l5.5 6l5.5-6v-7" />
          </g>
        ))}
    </g>
  );
}

export function Roads({ view, catalog }: Props) {
  const { seats } = useTable();
  const names = view.players.map((_, seat) => seatName(seats, seat));
  const board = view.board.join("");
  // A tile never changes, so its drawing is kept, and Preact skips it from then on.
  const drawn = useMemo(() => new Map<string, preact.VNode>(), [names.join()]);
  const draw = (letter: string, cell: number) => {
    const piece = catalog.pieces[letter];
    if (!piece || piece.arms === ALL_ARMS) return [];
    const key = `${letter}${cell}`;
    const { name, points } = catalog.tiles[piece.tile];
    const tip = lines(
      t("map-piece", { name, cell: coordinates(cell) }),
      t("map-scored", { seat: names[piece.seat], points }),
    );
    if (drawn.has(key)) return [drawn.get(key)];
    const spoken = t("map-piece", { name: cellText(view, catalog, cell), cell: coordinates(cell) });
    const tile = (
      <g key={key} transform={at(cell)} data-tip={tip} {...pictured(withNames(spoken, seats))}>
        <g data-anchor={`cell:${cell}`}>
          <Tile seat={piece.seat} arms={piece.arms} />
        </g>
      </g>
    );
    drawn.set(key, tile);
    return [tile];
  };
  return (
    <>
      <g>{[...board].flatMap(draw)}</g>
      {view.players.map(
        ({ latest }, seat) =>
          latest !== null && (
            <path
              key={seat}
              class="rm-latest"
              transform={at(latest)}
              d="M-17-10v-7h7M10-17h7v7M17 10v7h-7M-10 17h-7v-7"
            />
          ),
      )}
    </>
  );
}

export function MainVillages({ view, moves, seat, desk }: Props & { desk: Desk }) {
  const target = useTarget();
  return (
    <g>
      {view.players.map(({ village }, owner) => {
        if (village === null) return null;
        const selected = desk.people === owner;
        const label = t("map-village", { seat: `{${owner}}` });
        const props = target({
          label,
          tip: lines(label, t("map-village.help")),
          pick: () => desk.show(selected ? {} : { people: owner }),
          toward: owner === seat && !selected ? ofKind(moves, "promote") : [],
          selected,
          quiet: true,
        });
        const spot = owner === seat ? "village" : undefined;
        return (
          <g key={owner} class="rm-place" transform={at(village)} data-spot={spot} {...props}>
            <g data-anchor={`cell:${village}`}>
              <Tile seat={owner} arms={ALL_ARMS} />
            </g>
            {selected && <circle class="rm-chosen" r="26" />}
          </g>
        );
      })}
    </g>
  );
}

export function Sites({ view, catalog, moves, desk }: Props & { desk: Desk }) {
  const target = useTarget();
  return (
    <g>
      {view.sites.map((site, number) => {
        const { cell, kind, claim, linked } = site;
        const { name, terms, raid } = catalog.sites[kind];
        const title = t("map-piece", { name, cell: coordinates(cell) });
        const selected = desk.site === number;
        const offered = desk.offered.includes(number);
        const open = claim ? [] : ways({ terms, raid });
        const props = target({
          label: t("map-site", { title, standing: standing(site, catalog) }),
          tip: selected ? undefined : lines(title, standing(site, catalog), ...open),
          pick: () => desk.show(selected ? {} : { site: number }),
          toward: selected ? [] : moves.filter((move) => move.site === number),
          selected,
          quiet: !offered,
        });
        return (
          <g key={site.id} class="rm-place" transform={at(cell)} {...props}>
            <rect x="-20" y="-20" width="40" height="40" fill="#0000" />
            {offered && <circle class="rm-beacon" r="27" />}
            {claim ? (
              <g data-anchor={`cell:${cell}`}>
                <Paving seat={claim.seat} arms={view.build_from_sites ? ALL_ARMS : 0} />
                <circle r="16.5" fill="#fff" />
                <SiteArt kind={kind} village={!!raid} scale={0.72} />
                <SeatMark seat={claim.seat} size={14} x={-21} y={7} />
                {raid && <Badge name={claim.how} size={17} x={5} y={5} />}
              </g>
            ) : (
              <g class="rm-free" data-anchor={`cell:${cell}`}>
                <SiteArt kind={kind} village={!!raid} scale={1.12} />
                {linked.map((seat) => (
                  <SeatMark key={seat} seat={seat} size={14} x={seat ? 8 : -22} y={-22} />
                ))}
              </g>
            )}
            {selected && !offered && <circle class="rm-chosen" r="27" />}
          </g>
        );
      })}
    </g>
  );
}
