// What this visit to a page had found, kept with its entry in the history for Back and reloads.
import type { MistakeInfo, ReviewInfo } from "../../kit/wire.gen";

interface Visit {
  /** The text of the file that was opened. */
  record?: string;
  review?: ReviewInfo;
  picked?: MistakeInfo;
  seat?: number;
  move?: number;
  bot?: string;
  /** At a table: the page before it is the review that it came from. */
  fromReview?: boolean;
}

export const visit = (): Visit => history.state ?? {};

export const noteVisit = (news: Visit) => history.replaceState({ ...visit(), ...news }, "");
