import type { ComponentChildren } from "preact";
import { Icon, MoveButton } from "../../kit";
import { explained, type Props, promotion } from "./props";
import { Token } from "./tiles";
import { t } from "./words";

interface Parts {
  picture: ComponentChildren;
  title: string;
  subtitle: string;
  close: () => void;
  children: ComponentChildren;
}

/** The frame of whatever is opened on the desk. */
export function Card({ picture, title, subtitle, close, children }: Parts) {
  return (
    <section class="rm-card panel" aria-label={title} data-spot="card">
      <header>
        <Token size={42}>{picture}</Token>
        <div>
          <h2>{title}</h2>
          <p>{subtitle}</p>
        </div>
        <button type="button" class="button bare" aria-label={t("desk-close")} onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      {children}
    </section>
  );
}

/** The '+' that promotes one of the viewer's Villagers. */
export function Promote({ view, moves, seat, job }: Props & { job: "hunters" | "engineers" }) {
  const plays = promotion(moves, job);
  return (
    <MoveButton
      class="rm-plus"
      label={t(job === "hunters" ? "move-promote-hunter" : "move-promote-engineer")}
      plays={plays}
      tip={plays && explained(plays)}
      why={view.players[seat ?? 0].cannot_promote ?? t("population-waiting")}
    >
      <Icon name="plus" />
    </MoveButton>
  );
}

export function Warning({ children }: { children: ComponentChildren }) {
  return children ? <p class="rm-warning">{children}</p> : null;
}
