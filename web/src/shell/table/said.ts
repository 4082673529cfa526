import { eventReader, type TableEvent } from "../../kit";

interface ChatEvent extends TableEvent {
  kind: "table-chat";
  data: { message: string };
}

/** The chat messages among the events. */
export const said = (events: TableEvent[]) =>
  eventReader<ChatEvent>()(events, "table-chat", "message");
