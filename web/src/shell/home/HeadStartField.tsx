import { useState } from "preact/hooks";
import { t } from "../../kit/messages";
import type { GameInfo, HeadStart } from "../../kit/wire.gen";
import { Select } from "../controls";
import { afterRemoving, HEAD_START } from "../rules/headStart";

/** The head start of the table that is being set up. `rule` joins its variant. */
export function useHeadStart({ head_start_points: range }: GameInfo, seats: number) {
  const [given, give] = useState<HeadStart | null>(null);
  const offered = seats > 1 ? range : null;
  return {
    offered,
    given,
    give,
    rule: offered && given ? { [HEAD_START]: given } : {},
    removeSeat: (seat: number) => give(afterRemoving(seat, given)),
  };
}

interface Props {
  headStart: ReturnType<typeof useHeadStart>;
  /** Who is to sit in each seat. */
  names: string[];
}

export function HeadStartField({ headStart: { offered, given, give }, names }: Props) {
  if (!offered) return null;
  const seats = names.map((name, seat): [number, string] => [
    seat,
    t("head-start-seat", { number: seat + 1, name }),
  ]);
  return (
    <div class="stack head-start-field">
      <Select<number | null>
        label={t("head-start")}
        help={t("head-start.help")}
        value={given?.seat ?? null}
        choices={[[null, t("head-start-nobody")], ...seats]}
        onChange={(seat) =>
          give(seat === null ? null : { seat, points: given?.points || offered.usual })
        }
      />
      {given && (
        <label class="field">
          <span>{t("head-start-points")}</span>
          <input
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={offered.most}
            defaultValue={given.points}
            onInput={(event) => give({ ...given, points: event.currentTarget.valueAsNumber })}
          />
        </label>
      )}
    </div>
  );
}
