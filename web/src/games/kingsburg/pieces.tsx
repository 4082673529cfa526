import { type ComponentChildren, toChildArray } from "preact";
import { useMemo } from "preact/hooks";
import { Die, seatColor, signed, type Tags, useLook } from "../../kit";
import { Art, banner, type Layer } from "./art/Art";
import { building } from "./art/buildings";
import { scene } from "./art/destiny";
import { enemy } from "./art/enemies";
import { ICONS } from "./art/icons";
import { portrait, wallOf } from "./art/portraits";
import type { Catalog, Things } from "./types.gen";
import { counted, t } from "./words";

export type IconName = keyof typeof ICONS;

/** An icon as tall as a line of text, unless it is given a size. */
export const Glyph = ({ name, size }: { name: IconName; size?: number }) => (
  <Art class="kb-glyph" layers={ICONS[name]} viewBox="0 0 24 24" outline={1.3} size={size} />
);

/** A number on a star or a shield. */
export const Badge = ({ name, text }: { name: "vp" | "shield"; text: number | string }) => (
  <span class="kb-badge" role="img" aria-label={t(`badge-${name}`, { value: text })}>
    <Glyph name={name === "vp" && `${text}`.startsWith("−") ? "toll" : name} />
    <b data-text={text} />
  </span>
);

/** A thing's usual picture, or a banner with a designer's icon, in the middle of so wide a box. */
function usePicture(id: string, usual: () => Layer[], width: number, height: number, kind = "") {
  const { icon } = useLook()(id);
  return useMemo(() => (icon ? banner(icon, width, height) : usual()), [id, icon, kind]);
}

export const Portrait = ({ id }: { id: string }) => (
  <span class="kb-portrait" style={{ background: wallOf(id) }}>
    <Art
      class="kb-bust"
      layers={usePicture(id, () => portrait(id), 100, 84)}
      viewBox="0 0 100 84"
      fit="xMidYMax slice"
    />
  </span>
);

export const Building = ({ id, size }: { id: string; size?: number }) => (
  <Art
    class="kb-building"
    layers={usePicture(id, () => building(id), 44, 42)}
    viewBox="0 0 44 42"
    size={size}
  />
);

export const Foe = ({ kind, id = "", size }: { kind: string; id?: string; size?: number }) => (
  <Art
    class="kb-foe"
    layers={usePicture(id, () => enemy(kind), 60, 56, kind)}
    viewBox="0 0 60 56"
    size={size}
  />
);

/** A governor's face on a small tile. */
export const Cameo = ({ id }: { id: string }) => (
  <span class="kb-cameo">
    <Portrait id={id} />
  </span>
);

export function Fate({ id, size }: { id: string; size?: number }) {
  const usual = (): Layer[] => {
    const { sky, layers } = scene(id);
    return [[sky, "M5 1h34q4 0 4 4v32q0 4-4 4H5q-4 0-4-4V5q0-4 4-4Z"], ...layers];
  };
  return (
    <Art class="kb-fate" layers={usePicture(id, usual, 44, 42)} viewBox="0 0 44 42" size={size} />
  );
}

/** Whatever has the ability: a building, a governor or a destiny card. */
export function Source({ id, catalog }: { id: string; catalog: Catalog }) {
  if (Object.hasOwn(catalog.governors, id)) return <Cameo id={id} />;
  return Object.hasOwn(catalog.destiny, id) ? <Fate id={id} /> : <Building id={id} size={30} />;
}

export const SoldierToken = ({ number }: { number: number | string }) => (
  <span class="kb-token">
    <Glyph name="soldiers" />
    <b data-text={number} />
  </span>
);

const amounts = (things: Things) => Object.entries(things) as [keyof Things, number][];

/** An icon for each thing; VP, and many of a kind, carry their number. Paid VP are negative. */
export function Heap({ of, paid }: { of: Things; paid?: boolean }) {
  return (
    <span class="kb-heap">
      {amounts(of).flatMap(([name, n]) =>
        name === "vp"
          ? [<Badge key={name} name="vp" text={paid ? signed(-n) : n} />]
          : n > 4
            ? [<Tally key={name} of={{ [name]: n }} />]
            : Array.from({ length: n }, (_, i) => <Glyph key={name + i} name={name} />),
      )}
    </span>
  );
}

/** Each thing as a number and an icon. Those that are `short` stand out. */
export function Tally({ of, short = {} }: { of: Things; short?: Things }) {
  return (
    <span class="kb-tally">
      {amounts(of).map(([name, n]) => (
        <span
          key={name}
          class={short[name] ? "short" : undefined}
          role="img"
          aria-label={counted({ [name]: n })[0]}
        >
          {n}
          <Glyph name={name} />
        </span>
      ))}
    </span>
  );
}

/** An amount of a good, as its figure and an icon. */
const pictured = (good: IconName) => (words: ComponentChildren) => {
  const amount = toChildArray(words).join("");
  return (
    <span class="kb-word" role="img" aria-label={amount} data-tip={amount}>
      {amount.replace(/\D/g, "")}
      <Glyph name={good} />
    </span>
  );
};

export const icons: Tags = {
  gold: pictured("gold"),
  wood: pictured("wood"),
  stone: pictured("stone"),
};

interface DieProps {
  /** A face, after a `w` if the die is white. */
  name: string;
  seat: number | null;
  size?: number | string;
}

export function PlayerDie({ name, seat, size = "1.5em" }: DieProps) {
  const owned = { color: seat === null ? "#55505e" : seatColor(seat), ink: "#fff" };
  const paint = name.startsWith("w") ? {} : owned;
  return <Die value={Number(name.at(-1))} size={size} {...paint} />;
}

export interface Help {
  token?: boolean;
  shift?: number;
  envoy?: boolean;
}

/** What a group uses besides dice. */
export function Helpers({ token, shift, envoy }: Help) {
  return (
    <>
      {token && <Glyph name="tokens" />}
      {shift ? <b class="kb-shift">{signed(shift)}</b> : null}
      {envoy && <Glyph name="envoy" />}
    </>
  );
}

export function Dice({ dice, seat, ...help }: Help & { dice: string[]; seat: number | null }) {
  return (
    <span class="kb-dice">
      {dice.map((name, i) => (
        <PlayerDie key={i} name={name} seat={seat} />
      ))}
      <Helpers {...help} />
    </span>
  );
}
