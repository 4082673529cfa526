// The table in words.

import { type Explained, fromMine, given, pair, type Section, series, who } from "../../kit";
import { column, coordinates, row, SIZE } from "./geometry";
import type { Option, Props } from "./props";
import { standing, ways } from "./standing";
import type { Catalog, SiteView, View } from "./types.gen";
import { t } from "./words";

const ROLES = ["officials", "hunters", "engineers", "villagers"] as const;
const LINES = Array.from({ length: SIZE }, (_, i) => i);
const NEAREST = 3;
/** In the order of the bits of a piece's arms. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const steps = (from: number, to: number) =>
  Math.abs(column(from) - column(to)) + Math.abs(row(from) - row(to));

const siteTitle = (catalog: Catalog, { kind, cell }: SiteView) =>
  t("map-piece", { name: catalog.sites[kind].name, cell: coordinates(cell) });

/** What is on a cell of the map, if anything. */
export function cellText(view: View, catalog: Catalog, cell: number) {
  const letter = view.board[row(cell)][column(cell)];
  const [piece, site] = [catalog.pieces[letter], view.sites.find((each) => each.cell === cell)];
  if (site)
    return t("map-site", {
      title: catalog.sites[site.kind].name,
      standing: standing(site, catalog),
    });
  if (letter === "#") return t("map-mira");
  if (piece?.tile === "main-village") return t("map-village", { seat: who(piece.seat) });
  if (piece) {
    const { name } = catalog.tiles[piece.tile];
    return t("spoken-road", { seat: who(piece.seat), name, arms: t("arms", { arms: piece.arms }) });
  }
  return series(
    catalog.gates.some((gate) => gate.cell === cell) && t("map-gate"),
    ...view.players.map(({ ends }, n) => ends.includes(cell) && t("spoken-end", { seat: who(n) })),
  );
}

export function outline(props: Props) {
  const seats = fromMine(props.seat, props.view.players.length);
  return [month(props), people(props, seats), sites(props), map(props)];
}

function month({ view, catalog }: Props): Section {
  const tile = view.tile && catalog.tiles[view.tile];
  return {
    title: t("console-date", { year: view.year, month: view.month_of_year }),
    lines: [
      view.step !== "over" && t("spoken-step", { seat: who(view.active), step: view.step }),
      tile && t("spoken-tile", { tile: pair(tile.name, tile.text) }),
      t("spoken-month", { month: view.month, last: catalog.last_month }),
      t("console-unclaimed", { count: view.sites.filter(({ claim }) => !claim).length }),
      view.build_from_sites && t("spoken-from-sites"),
    ],
  };
}

function people({ view, catalog }: Props, seats: number[]): Section {
  const belongings = (seat: number): Section => {
    const own = view.players[seat];
    const parts = Object.entries(own.parts).map(
      ([part, points]) => points !== 0 && t("player-part", { part: catalog.parts[part], points }),
    );
    const ends = [...new Set(own.ends)].map(coordinates);
    return {
      title: t("spoken-realm", { seat: who(seat) }),
      lines: [
        t("spoken-ends", { count: ends.length, cells: ends.join("; ") }),
        own.blocked && catalog.texts.blocked,
        t("spoken-tiles", { count: own.tiles }),
        own.latest !== null && t("spoken-latest", { cell: coordinates(own.latest) }),
        own.village === null
          ? pair(t("settle.label"), own.cannot_settle ?? t("spoken-may-settle"))
          : t("map-piece", { name: t("tile-main-village"), cell: coordinates(own.village) }),
        own.cannot_promote && t("spoken-no-promotion", { why: own.cannot_promote }),
        t("spoken-boost", { count: own.boost }),
        series(...parts),
        own.growth_bonus > 0 && t("player-bonus", { points: own.growth_bonus }),
      ],
    };
  };
  return {
    title: t("population"),
    grid: {
      columns: [
        t("spoken-player"),
        t("legend.score"),
        ...ROLES.map((role) => t(`role-${role}`)),
        t("population"),
      ],
      rows: seats.map((seat) => {
        const own = view.players[seat];
        return {
          title: who(seat),
          cells: [
            t("amount-points", { count: own.score }),
            ...ROLES.map((role) => t(`amount-${role}`, { count: own[role] })),
            `${own.population}`,
          ],
        };
      }),
    },
    parts: seats.map(belongings),
  };
}

function sites({ view, catalog }: Props): Section {
  const about = (site: SiteView, { village, claim, repelled, linked } = site) =>
    given([
      standing(site, catalog),
      village && t("desk-village", { ...village }),
      claim && t("spoken-claimed", { month: claim.month }),
      claim && claim.growth > 0 && t("desk-grown", { growth: claim.growth }),
      claim && linked.length > 0 && t("spoken-linked", { seats: linked.map(who) }),
      repelled && t("spoken-repelled"),
    ]).join(" ");
  return {
    title: t("legend"),
    grid: {
      columns: (["site", "standing"] as const).map((key) => t(`spoken-sites.${key}`)),
      rows: view.sites.map((site) => ({
        title: siteTitle(catalog, site),
        cells: [about(site)],
      })),
    },
    parts: [
      {
        title: t("spoken-terms"),
        lines: Object.values(catalog.sites).flatMap((kind) =>
          ways(kind).map((way) => pair(kind.name, way)),
        ),
      },
    ],
  };
}

const map = ({ view, catalog }: Props): Section => ({
  title: t("map"),
  lines: [t("spoken-coordinates")],
  grid: {
    columns: [t("spoken-rows"), ...LINES.map((x) => t("spoken-column", { number: x }))],
    rows: LINES.map((y) => ({
      title: t("spoken-row", { number: y }),
      cells: LINES.map((x) => cellText(view, catalog, SIZE * y + x)),
    })),
  },
});

/** The empty cells that a piece's arms would lead to. */
function newEnds({ board }: View, cell: number, arms: number) {
  const [x, y] = [column(cell), row(cell)];
  return SIDES.filter(
    ([right, down], i) => arms & (1 << i) && board[y + down]?.[x + right] === ".",
  ).map(([right, down]) => cell + right + SIZE * down);
}

export function explain(move: Option, { view, catalog, seat }: Props): Explained {
  const { kind, cell, site, role, arms = 0 } = move;
  const open = view.sites.filter(({ claim }) => !claim);
  const ends = cell === undefined ? [] : newEnds(view, cell, arms);
  const away = (to: SiteView) => Math.min(...ends.map((end) => steps(end, to.cell)));
  const nearest = (ends.length ? open : [])
    .toSorted((a, b) => away(a) - away(b))
    .slice(0, NEAREST)
    .map((each) => t("spoken-away", { site: siteTitle(catalog, each), count: away(each) }));
  const own = role && seat !== null && view.players[seat];
  const laid = kind === "settle" ? "main-village" : view.tile;
  return {
    group:
      site === undefined
        ? kind === "settle" && t("settle.label")
        : siteTitle(catalog, view.sites[site]),
    lines: [
      move.note,
      move.warning,
      cell !== undefined && laid && t("amount-points", { count: catalog.tiles[laid].points }),
      ends.length > 0 &&
        t("spoken-ends", { count: ends.length, cells: ends.map(coordinates).join("; ") }),
      nearest.length > 0 && t("spoken-nearest", { sites: nearest }),
      own &&
        pair(
          t("population"),
          series(...ROLES.map((each) => t(`amount-${each}`, { count: own[each] }))),
        ),
    ],
  };
}
