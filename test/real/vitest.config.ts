import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import everyday from "../../vitest.config.ts";

export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  plugins: everyday.plugins,
  test: {
    include: ["test/real/**/*.test.ts"],
    globalSetup: ["test/real/only-loopback.ts", "test/support/fresh-bundles.ts"],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
  },
});
