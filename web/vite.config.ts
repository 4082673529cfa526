import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: { assetsInlineLimit: 0, cssTarget: ["chrome123", "firefox120", "safari17.5"] },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8765", ws: true } } },
});
