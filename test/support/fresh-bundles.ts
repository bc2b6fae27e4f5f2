import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildBundles } from "../../scripts/build-bundles.ts";

/** Tests run bundles of today's source, built aside so that dist/ stays as committed. TEST_DIST names others. */
export default async function setup() {
  if (process.env.TEST_DIST) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "untilgreen-dist-"));
  await buildBundles(folder);
  process.env.TEST_DIST = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
