import type { FaceProps } from "../../kit";
import { cardOf } from "./Cards";
import { Building, Pattern } from "./pieces";
import type { Catalog } from "./types.gen";

export function Face({ id, catalog }: FaceProps<Catalog>) {
  if (!Object.hasOwn(catalog.cards, id)) return null;
  return (
    <>
      <Building card={cardOf(catalog, id)} />
      <Pattern card={cardOf(catalog, id)} />
    </>
  );
}
