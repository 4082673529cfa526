import type { FaceProps } from "../../kit";
import { Glyph } from "./art";
import { HEIGHT, WIDTH } from "./geography";
import { Landscape } from "./Landscape";
import type { Catalog } from "./types.gen";

export function Face({ group, id, catalog }: FaceProps<Catalog>) {
  if (group !== "maps") return <Glyph name={id} group={group} size={56} />;
  if (!Object.hasOwn(catalog.maps, id)) return null;
  return (
    <svg class="tek-map" data-wide viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="presentation">
      <Landscape plan={catalog.maps[id]} />
    </svg>
  );
}
