import type { FaceProps } from "../../kit";
import { SiteArt } from "./sites";
import { Tile, Token } from "./tiles";
import type { Catalog } from "./types.gen";

export function Face({ group, id, catalog: { sites, tiles } }: FaceProps<Catalog>) {
  if (!Object.hasOwn(group === "sites" ? sites : tiles, id)) return null;
  return (
    <Token size={56}>
      {group === "sites" ? (
        <SiteArt kind={id} village={sites[id].raid !== null} />
      ) : (
        <Tile seat={0} arms={tiles[id].rotations[0]} />
      )}
    </Token>
  );
}
