import { useLook } from "./looks";
import { Typed } from "./Typed";

/** A designer's line on a thing, if it has one. */
export function Flavour({ id, group }: { id: string; group?: string }) {
  const { flavour } = useLook()(id, group);
  return flavour ? <Typed class="flavour">{flavour}</Typed> : null;
}
