import {
  Flavour,
  MoveButton,
  ofKind,
  percent,
  say,
  useChoice,
  useTable,
  useTarget,
  withNames,
} from "../../kit";
import { Card, Warning } from "./Card";
import { coordinates } from "./geometry";
import { Needs } from "./Needs";
import { explained, headcount, type Props, promotion } from "./props";
import { SiteArt } from "./sites";
import { standing } from "./standing";
import { Badge } from "./symbols";
import type { Raid } from "./types.gen";
import { t } from "./words";

type Own = Props & { number: number; offered: boolean };

/** A site's costs and rewards, what the viewer lacks for it, and the buttons that claim it. */
export function SiteCard(props: Own & { close: () => void }) {
  const { view, catalog, number, close } = props;
  const { seats } = useTable();
  const site = view.sites[number];
  const { name, terms, raid } = catalog.sites[site.kind];
  const moves = props.moves.filter((move) => move.site === number);
  const [pay] = ofKind(moves, "claim-resource", "ally-passive");
  const { village, claim } = site;
  const folk = village && t("desk-village", { ...village });
  const gift = headcount(terms.cost);
  const payment = (label: string) => (
    <MoveButton primary plays={pay} tip={pay && explained(pay)} why={obstacle(props)}>
      {label}
    </MoveButton>
  );
  return (
    <Card
      picture={<SiteArt kind={site.kind} village={!!raid} scale={0.95} />}
      title={t("map-piece", { name, cell: coordinates(site.cell) })}
      subtitle={folk ?? withNames(standing(site, catalog), seats)}
      close={close}
    >
      {claim ? (
        <>
          <p>{village ? withNames(standing(site, catalog), seats) : say(terms.text)}</p>
          {claim.how === "passive" && (
            <p>
              {t("desk-grown", { growth: claim.growth })} {say(catalog.texts.growth)}
            </p>
          )}
        </>
      ) : raid ? (
        <>
          <div class="rm-offer">
            <Badge name="passive" size={26} />
            <p>{t.rich("desk-passive", {}, { terms: terms.text })}</p>
            {payment(gift > 0 ? t("desk-give", { count: gift }) : t("desk-ally"))}
          </div>
          <Attack {...props} moves={moves} raid={raid} />
          <Needs {...props} cost={terms.cost} />
        </>
      ) : (
        <>
          <div class="rm-offer">
            <Badge name="points" size={26} />
            <p>{say(terms.text)}</p>
            {payment(t("desk-claim"))}
          </div>
          <Needs {...props} cost={terms.cost} />
        </>
      )}
      <Flavour id={site.kind} group="sites" />
      <Warning>
        {say(
          moves[0]?.warning ?? (props.offered ? promotion(props.moves, "hunters")?.warning : null),
        )}
      </Warning>
    </Card>
  );
}

function obstacle({ view, catalog, seat, number, offered }: Own) {
  const { linked, repelled } = view.sites[number];
  if (offered) return t("desk-short");
  if (repelled) return catalog.texts.repelled;
  return seat !== null && linked.includes(seat) ? t("desk-early") : catalog.texts.link;
}

/** The stake picker: the die's faces, with those that would win filled in. */
function Attack(props: Own & { raid: Raid }) {
  const { raid, number, offered } = props;
  const target = useTarget();
  const attacks = ofKind(props.moves, "ally-hostile");
  const [picked, pick] = useChoice<string | null>(null);
  const chosen = attacks.find((move) => move.name === picked) ?? attacks.at(-1);
  const stake = chosen?.stake ?? 0;
  const terms =
    chosen?.note ?? (offered ? t("desk-hostile.brief", { points: raid.points }) : raid.text);
  return (
    <>
      <div class="rm-offer">
        <Badge name="hostile" size={26} />
        <p data-tip={say(raid.text)}>{t.rich("desk-hostile", {}, { terms })}</p>
        <MoveButton primary plays={chosen} tip={chosen && explained(chosen)} why={obstacle(props)}>
          {chosen ? t("desk-stake", { count: stake }) : t("desk-attack")}
        </MoveButton>
      </div>
      {offered && (
        <div key={number} class="rm-faces" data-spot="stake">
          {Array.from({ length: raid.faces }, (_, i) => {
            const move = attacks.find((each) => each.stake === i + 1);
            const face = target({
              label: move && t("desk-chance", { stake: i + 1, percent: move.percent }),
              pick: move && (() => pick(move.name)),
              toward: move && move !== chosen ? [move] : [],
              selected: move !== undefined && move === chosen,
              quiet: true,
              why:
                i + 1 === raid.faces ? t("desk-highest") : t("desk-few-hunters", { count: i + 1 }),
            });
            return (
              <div key={i} class={i < stake ? "wins" : undefined} {...face}>
                {i + 1} <small>{move?.percent ? percent(move.percent / 100) : "–"}</small>
              </div>
            );
          })}
        </div>
      )}
    </>
  );
}
