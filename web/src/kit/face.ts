import type { ComponentType } from "preact";

export interface FaceProps<Catalog = unknown> {
  /** The content's table that holds the thing, such as "cards". */
  group: string;
  id: string;
  catalog: Catalog;
}

/** A game's `Face.tsx`: how house rules show one thing of its content. */
export interface FaceModule {
  /** Its picture. One with `data-wide` gets the card's whole width. */
  Face: ComponentType<FaceProps>;
}
