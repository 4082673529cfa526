import type { Tags } from "../kit";

/** What lets other devices reach the server, for a message's `<code>{ $command }</code>`. */
export const LAN = { command: "gamenight --lan" };

export const CODE: Tags = { code: (words) => <code translate={false}>{words}</code> };
