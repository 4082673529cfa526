import type { FaceProps } from "../../kit";
import { Building, Fate, Foe, Portrait } from "./pieces";
import type { Catalog } from "./types.gen";

export function Face({ group, id, catalog }: FaceProps<Catalog>) {
  if (group === "advisors" || group === "governors") return <Portrait id={id} />;
  if (group === "destiny") return <Fate id={id} />;
  if (group === "buildings") return <Building id={id} />;
  return <Foe id={id} kind={catalog.enemies[id]?.kind ?? id} />;
}
