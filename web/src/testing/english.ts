// The Fluent files that the server would send.

const files = import.meta.glob<string>(
  ["../../../src/gamenight/**/locales/en.ftl", "../../../src/gamenight/**/locales/en/*.ftl"],
  { query: "?raw", import: "default", eager: true },
);

function domainOf(path: string) {
  const game = /games\/(\w+)/.exec(path)?.[1].replaceAll("_", "-");
  return game ?? (path.includes("/server/") ? "shell" : "gamenight");
}

export const ENGLISH: Record<string, string> = {};
for (const [path, source] of Object.entries(files))
  ENGLISH[domainOf(path)] = `${ENGLISH[domainOf(path)] ?? ""}\n${source}`;
