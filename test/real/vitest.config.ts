import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import everyday from "../../vitest.config.ts";

/** These spend minutes waiting, for Maven to exit and for the agents' retries. Other files can use the cores meanwhile. */
const WAITERS = /\/(?:tools|agents)\.test\.ts$/;

class WaitersFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const waits = ({ moduleId }: TestSpecification) => Number(WAITERS.test(moduleId));
    return (await super.sort(files)).sort((a, b) => waits(b) - waits(a));
  }
}

export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  plugins: everyday.plugins,
  test: {
    include: ["test/real/**/*.test.ts"],
    globalSetup: ["test/real/only-loopback.ts", "test/support/fresh-bundles.ts"],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 3,
    sequence: { sequencer: WaitersFirst },
  },
});
