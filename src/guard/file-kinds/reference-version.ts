import { posix } from "node:path";
import { decodeUtf8 } from "../../text/decode.ts";
import { restorePackage, restorePackageLock } from "./manifests/npm.ts";
import { restorePom } from "./manifests/pom.ts";
import { restoreGoMod, restoreGradle, restoreSetupCfg, restoreSetupPy } from "./manifests/text.ts";
import { restoreCargo, restorePyproject } from "./manifests/toml.ts";

/**
 * The current text with the judge's keys as they are in the reference, or the very same text if none differs.
 * A new file's reference is "". Throws if it cannot tell the keys apart.
 */
type Restore = (reference: string, current: string) => string;

const RESTORERS = new Map<string, Restore>([
  ["package.json", restorePackage],
  ["package-lock.json", restorePackageLock],
  ["npm-shrinkwrap.json", restorePackageLock],
  ["pyproject.toml", restorePyproject],
  ["setup.cfg", restoreSetupCfg],
  ["setup.py", restoreSetupPy],
  ["cargo.toml", restoreCargo],
  ["go.mod", restoreGoMod],
  ["pom.xml", restorePom],
  ["build.gradle", restoreGradle],
  ["build.gradle.kts", restoreGradle],
]);

const OTHER_MANIFESTS =
  /(^|\/)((yarn|bun|deno|poetry|uv|pdm|pipfile|cargo|gemfile)\.lockb?|pnpm-(lock|workspace)\.yaml|pylock\.toml|pipfile|gemfile|[^/]+\.gemspec|([^/]*requirements[^/]*|constraints|requirements\/[^/]+)\.(txt|in)|environment\.ya?ml|go\.(sum|work)|settings\.gradle(\.kts)?|gradle\.lockfile|libs\.versions\.toml)$/i;

function restorerOf(path: string): Restore | undefined {
  return /(^|\/)node_modules\//i.test(path) ? undefined : RESTORERS.get(posix.basename(path).toLowerCase());
}

/** A file in which some keys are the judge's and the others are the agent's. */
export function isManifestWithSettings(path: string): boolean {
  return restorerOf(path) !== undefined;
}

/** A manifest or lockfile: once it has changed, `setup` must run again. */
export function isManifest(path: string): boolean {
  return isManifestWithSettings(path) || OTHER_MANIFESTS.test(path);
}

/** What a test or setting file becomes for the reference run. A version is undefined where the file is absent. */
export function referenceVersion(
  path: string,
  reference: Buffer | undefined,
  current: Buffer | undefined,
): "current" | "reference" | Buffer {
  const restore = restorerOf(path);
  if (!restore || !current) return "reference";
  const [referenceText, currentText] = [decodeUtf8(reference), decodeUtf8(current)];
  try {
    const restored = restore(referenceText, currentText);
    if (restored === currentText) return "current";
    return restored === referenceText ? "reference" : Buffer.from(restored);
  } catch {
    return "reference";
  }
}
