import {
  Count,
  HeadStartTag,
  lines,
  listed,
  ofKind,
  SeatTag,
  say,
  seatColor,
  tip,
  useTarget,
} from "../../kit";
import { Building, Glyph, PlayerDie } from "./pieces";
import { buildingOf, gridOf, type Props, placeOf, sheetOf } from "./props";
import { Governor, Reserves } from "./Realm";
import { dieText, t } from "./words";

const HELD = ["gold", "wood", "stone", "tokens", "soldiers"] as const;

interface Visiting {
  shown: number;
  visit: (seat: number) => void;
}

export function Players(props: Props & Visiting) {
  return (
    <div class="kb-players" data-spot="players" data-count={props.view.provinces.length}>
      {props.view.provinces.map((_, owner) => (
        <Player key={owner} {...props} owner={owner} />
      ))}
    </div>
  );
}

export function Stock({ view, catalog, owner, own }: Props & { owner: number; own?: boolean }) {
  const province = view.provinces[owner];
  const target = useTarget();
  return (
    <div class="kb-stock" data-spot={own && "stock"}>
      {HELD.map((name) => (
        <span
          key={name}
          data-anchor={`${own ? "own-" : ""}${name}:${owner}`}
          class={province[name] ? undefined : "none"}
          {...target({
            tip: catalog.terms[name],
            label: t(`amount-${name}`, { value: province[name] }),
          })}
        >
          <Glyph name={name} />
          <Count value={province[name]} />
        </span>
      ))}
    </div>
  );
}

function Player({ owner, shown, visit, ...props }: Props & Visiting & { owner: number }) {
  const { view, catalog, seat, toAct, moves } = props;
  const target = useTarget();
  const province = view.provinces[owner];
  const { hand, built } = province;
  const sheet = sheetOf(catalog, province);
  const sources = Object.entries(province.points).filter(([, vp]) => vp !== 0);
  const score = lines(
    t("player-points", { count: province.vp }),
    ...sources.map(([source, vp]) => t("player-part", { part: catalog.sources[source], vp })),
  );
  const names = built.map((id) => say(buildingOf(catalog, id).name));
  const mark = (name: "envoy" | "aid" | "peek") => (
    <span class="kb-mark" {...tip(catalog.terms[name])}>
      <Glyph name={name} />
    </span>
  );
  return (
    <article
      class={`kb-player panel ${toAct.includes(owner) ? "acting" : ""}`}
      data-anchor={`player:${owner}`}
      style={{ "--owner": seatColor(owner) }}
    >
      <header>
        <SeatTag seat={owner} />
        <Governor {...props} owner={owner} />
        <span class="kb-score" data-anchor={`vp:${owner}`} {...tip(score)}>
          <Glyph name="vp" />
          <Count value={province.vp} />
        </span>
      </header>
      <HeadStartTag seat={owner} pinned />
      <Stock {...props} owner={owner} />
      <div class="kb-roll" data-anchor={`dice:${owner}`}>
        {hand.length > 0 && (
          <span
            class={`kb-dice ${view.task === "reroll" || view.task === "influence" ? "" : "idle"}`}
            {...tip(t("player-dice", { dice: hand.map(dieText) }))}
          >
            {hand.map((name, i) => (
              <span key={i} data-anchor={`die:${owner}`}>
                <PlayerDie name={name} seat={owner} />
              </span>
            ))}
          </span>
        )}
        {province.passed && <small>{t("player-passed")}</small>}
        {hand.length === 0 && <Reserves {...props} owner={owner} />}
        {province.annex?.chosen && <small>{t("player-chosen")}</small>}
        {view.envoy === owner && mark("envoy")}
        {view.aided === owner && mark("aid")}
        {province.peeked && mark("peek")}
      </div>
      <div class="kb-skyline">
        {built.map((id) => (
          <span
            key={id}
            class="kb-mark"
            data-tip={lines(buildingOf(catalog, id).name, buildingOf(catalog, id).text)}
          >
            <Building id={id} />
          </span>
        ))}
      </div>
      <div
        class="kb-plot"
        data-anchor={`plot:${owner}`}
        style={gridOf(sheet)}
        {...target({
          pick: () => visit(owner),
          toward: owner === seat && shown !== seat ? ofKind(moves, "build") : [],
          selected: shown === owner,
          quiet: true,
          label: t("player-plot", { seat: `{${owner}}`, value: built.length }),
          tip: lines(
            t("player-visit", { seat: `{${owner}}` }),
            listed(names) || t("player-unbuilt"),
          ),
        })}
      >
        {sheet.flat().map((card) => (
          <i
            key={card.id}
            class={built.includes(card.id) ? "built" : undefined}
            style={placeOf(sheet, card)}
          />
        ))}
      </div>
    </article>
  );
}
