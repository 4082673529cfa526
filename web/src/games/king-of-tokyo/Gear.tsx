// The modules' counts and tokens on a monster's panel.

import { lines, tip } from "../../kit";
import { Sign, type SignName } from "./symbols";
import type { Catalog, GearView } from "./types.gen";
import { t } from "./words";

interface Mark {
  sign: SignName;
  count?: number;
  name: string;
  help: string;
}

export function marksOf(gear: GearView | undefined, { modules, cards }: Catalog): Mark[] {
  if (!gear || !modules) return [];
  const { hand, cultists, wickedness } = gear;
  const marks: (Mark | false)[] = [
    hand > 0 && {
      sign: "evolution",
      count: hand,
      name: t("gear-hand", { count: hand }),
      help: t("gear-hand.help"),
    },
    wickedness > 0 && {
      sign: "wickedness",
      count: wickedness,
      name: t("gear-wickedness", { count: wickedness }),
      help: t("gear-wickedness.help", { levels: modules.thresholds }),
    },
    cultists > 0 && {
      sign: "cultist",
      count: cultists,
      name: t("amount-cultists", { value: cultists }),
      help: lines(...modules.common.map((id) => cards[id].text)),
    },
    gear.berserk && { sign: "berserk", name: t("gear-berserk"), help: t("gear-berserk.help") },
    gear.targeted && { sign: "target", name: t("gear-target"), help: t("gear-target.help") },
    gear.numbed && { sign: "ice", name: t("gear-numbed"), help: t("gear-numbed.help") },
  ];
  return marks.filter((mark) => mark !== false);
}

export function Gear({ marks, seat }: { marks: Mark[]; seat: number }) {
  if (marks.length === 0) return null;
  return (
    <div class="kot-gear" data-spot="gear" data-anchor={`gear:${seat}`}>
      {marks.map(({ sign, count, name, help }) => (
        <span key={sign} {...tip(lines(name, help))}>
          <Sign name={sign} size="1.1em" />
          {count}
        </span>
      ))}
    </div>
  );
}
