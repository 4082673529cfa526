// A thing of the content, drawn as a card: in the editor, and wherever house rules are shown.

import type { ComponentChildren } from "preact";
import { Emblem, Flavour, say, useLook } from "../../../kit";
import type { FaceModule } from "../../../kit/face";
import { Typed } from "../../../kit/Typed";
import type { Card } from "../../../kit/wire.gen";
import { Diagram } from "./Diagram";
import "./cards.css";

export interface Artwork {
  /** None for a game that brings no pictures. */
  face?: FaceModule | null;
  catalog: unknown;
}

interface Props extends Artwork {
  /** Of its thing: `cards.tank`. */
  path: string;
  card: Card;
  /** A word in its corner, such as "New". */
  badge?: string;
  /** Below its text. */
  children?: ComponentChildren;
}

export function CardFace({ path, card, face, catalog, badge, children }: Props) {
  const [group, id] = path.split(".");
  const { icon } = useLook()(id, group);
  const name = say(card.name);
  return (
    <div class="card-face" style={{ "--colour": card.colour }}>
      <div class="card-top">
        {icon && (
          <Emblem class="icon" size={24}>
            <path d={icon} />
          </Emblem>
        )}
        <b>{typeof card.name === "string" ? <Typed>{name}</Typed> : name}</b>
        {badge && <span class="card-badge">{badge}</span>}
      </div>
      <div class="card-middle">
        <span class="face">
          {face ? (
            <face.Face {...{ group, id, catalog }} />
          ) : (
            card.diagram.length > 0 && <Diagram card={card} />
          )}
        </span>
        <div class="card-words">
          <p class="card-figures">
            {say(card.kind) && <span>{say(card.kind)}</span>}
            {card.figures.map(({ label, value }, i) => (
              <span key={i}>
                {say(label)} <b>{value}</b>
              </span>
            ))}
          </p>
          {card.paragraphs.map((text, i) => (
            <p key={i}>{say(text)}</p>
          ))}
          <Flavour {...{ id, group }} />
        </div>
      </div>
      {children}
    </div>
  );
}
