import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [
    {
      name: "markdown-as-text",
      transform: (text, id) => (id.endsWith(".md") ? `export default ${JSON.stringify(text)};` : undefined),
    },
  ],
  test: {
    // `npm test` stays under three minutes; `npm run test:long` runs the many-job scenarios.
    include: [process.env.TEST_LONG ? "test/**/*.long.test.ts" : "test/**/*.test.ts"],
    exclude: ["test/real/**", ...(process.env.TEST_LONG ? [] : ["**/*.long.test.ts"])],
    globalSetup: "test/support/fresh-bundles.ts",
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: 3,
    // No everyday test mocks a module or the clock, so the files can share what they import.
    isolate: !!process.env.TEST_LONG,
  },
});
