// Reads {file: JSON Schema} on standard input and writes each as TypeScript. See tools/webtypes.py.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { compile } from "json-schema-to-typescript";

for (const [file, schema] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  const kit = relative(dirname(file), "src/kit").replaceAll("\\", "/") || ".";
  const worded = JSON.stringify(schema).includes('"tsType":"Text"');
  const options = {
    additionalProperties: false,
    bannerComment: `// Generated from the Python types by tools/webtypes.py.
${worded ? `import type { Text } from "${kit}/messages";` : ""}`,
    format: false,
    unreachableDefinitions: true,
  };
  writeFileSync(file, await compile(schema, "Generated", options));
}
