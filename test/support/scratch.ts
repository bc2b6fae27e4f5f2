import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const dist = process.env.TEST_DIST ?? "";
/** The system's programs and this Node, but no agent that is installed for whoever runs the tests. */
export function barePath(folder: string): string {
  return `${folder}:/usr/bin:/bin`;
}

export type Files = Record<string, string | Buffer>;

/** A folder that is removed when the test ends. */
export function scratchFolder(files: Files = {}): string {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "untilgreen-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: content.toString().startsWith("#!") ? 0o755 : 0o644 });
  }
}

export async function until(condition: () => unknown): Promise<void> {
  for (let waited = 0; !condition(); waited += 20) {
    if (waited > 60_000) throw new Error(`never happened: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}
