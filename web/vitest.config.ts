import { defineConfig } from "vitest/config";

export default defineConfig({
  optimizeDeps: { entries: [] }, // or else the whole client is scanned first
  server: { fs: { allow: [".."] } }, // the games' messages
  test: {
    environment: "jsdom",
    // A worker loads jsdom once, and gives each file a fresh window. A lone worker would not.
    pool: "vmThreads",
    maxWorkers: 2,
    setupFiles: "src/testing/setup.ts",
    restoreMocks: true,
    unstubGlobals: true,
    testTimeout: 60_000, // a busy machine is slow, and only a failure waits this long
  },
});
