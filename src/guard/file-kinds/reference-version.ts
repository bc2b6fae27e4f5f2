import { posix } from "node:path";
import { decodeUtf8 } from "../../text/decode.ts";
import { restorePackage, restorePackageLock } from "./manifests/npm.ts";
import { restorePom } from "./manifests/pom.ts";
import { restoreGoMod, restoreGradle, restoreSetupCfg, restoreSetupPy } from "./manifests/text.ts";
import { restoreCargo, restorePyproject } from "./manifests/toml.ts";

/**
 * Returns `current` with the keys that decide a verdict set back to their values in `reference`. If none differs, it
 * returns `current` unchanged. `reference` is "" for a new file. Throws if a text cannot be parsed.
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

/** A manifest that mixes keys that decide a verdict, such as the test script, with keys that the agent may change. */
export function isManifestWithSettings(path: string): boolean {
  return restorerOf(path) !== undefined;
}

export function isLockfile(path: string): boolean {
  return /(\.lock(b|file)?|[-.]lock\.(json|ya?ml)|(^|\/)(npm-shrinkwrap\.json|go\.sum|pylock\.toml))$/i.test(path);
}

/** A manifest or lockfile: once it has changed, `setup` must run again. */
export function isManifest(path: string): boolean {
  return isManifestWithSettings(path) || OTHER_MANIFESTS.test(path);
}

/**
 * Chooses the content of a test or settings file for the reference run: one of the two versions, or a merge of them.
 * Pass undefined for a version in which the file does not exist.
 */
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
