import type { FaceProps } from "../../kit";
import { CardArt } from "./CardArt";
import type { Catalog } from "./types.gen";

export function Face({ id, catalog }: FaceProps<Catalog>) {
  const card = Object.values(catalog.cards).find((each) => each.kind === id);
  return card ? <CardArt card={card} /> : null;
}
