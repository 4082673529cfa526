import { defineConfig, type Plugin } from "vite";
import { rem } from "./scripts/rem.ts";

const KIT = "src/kit/public.ts";

/** Lets a plug-in's board, which is no part of this build, import the page's own kit. */
const importMap: Plugin = {
  name: "import-map",
  transformIndexHtml(html, { bundle }) {
    const built = Object.values(bundle ?? {}).find(
      (file) => file.name === "kit" && "isEntry" in file && file.isEntry,
    );
    const map = JSON.stringify({ imports: { "gamenight/kit": `./${built?.fileName ?? KIT}` } });
    return html.replace("</title>", `</title>\n    <script type="importmap">${map}</script>`);
  },
};

export default defineConfig({
  base: "./",
  plugins: [importMap],
  css: { postcss: { plugins: [rem] } },
  build: {
    assetsInlineLimit: 0,
    target: ["chrome111", "firefox121", "safari16.4", "ios16.4"],
    rolldownOptions: {
      input: { index: "index.html", kit: KIT },
      preserveEntrySignatures: "allow-extension",
    },
  },
  server: {
    proxy: {
      "/api": { target: "http://127.0.0.1:8765", ws: true },
      "/boards": "http://127.0.0.1:8765",
    },
  },
});
