/** For a game's `Face.tsx`: the picture of one thing of its content, in the house-rules editor. */
export interface FaceProps<Catalog = unknown> {
  /** The content's table that holds it, such as "cards". */
  group: string;
  id: string;
  catalog: Catalog;
}
