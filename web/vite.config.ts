import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: { assetsInlineLimit: 0, target: ["chrome111", "firefox121", "safari16.4", "ios16.4"] },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8765", ws: true } } },
});
