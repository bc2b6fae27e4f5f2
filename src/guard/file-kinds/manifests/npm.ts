import { isDeepStrictEqual } from "node:util";
import { isTable, restoreKey, type Table, tableAt, undoRedirects } from "./tables.ts";

const VERDICT_KEYS = [
  ...["scripts", "config", "bin", "directories", "workspaces", "wireit", "nx", "packageManager", "volta", "devEngines"],
  ...["overrides", "resolutions", "pnpm", "patchedDependencies"],
  ...["jest", "jest-junit", "vitest", "mocha", "ava", "tap", "c8", "nyc", "babel", "ts-node", "tsd"],
  ...["eslintConfig", "eslintIgnore", "prettier", "stylelint", "xo", "standard", "knip", "size-limit"],
];
const GROUPS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];

function parse(text: string): Table {
  const value: unknown = JSON.parse(text);
  if (!isTable(value)) throw new Error("not a JSON object");
  return value;
}

export function restorePackage(referenceText: string, currentText: string): string {
  const [reference, current] = [parse(referenceText || "{}"), parse(currentText)];
  for (const key of VERDICT_KEYS) restoreKey(reference, current, [key]);
  const groupsOf = (manifest: Table) => GROUPS.map((group) => tableAt(manifest, group));
  undoRedirects(groupsOf(reference), groupsOf(current), sourceOf);
  return isDeepStrictEqual(current, parse(currentText)) ? currentText : `${JSON.stringify(current, null, 2)}\n`;
}

/** Where a dependency comes from: a path, alias or URL without its version, or "" for the registry. */
function sourceOf(spec: unknown): string {
  const text = String(spec).trim();
  if (!/[:/\\]|^\.|\.(tgz|tar|gz)$/i.test(text)) return "";
  return text.replace(/^(npm:@?[^@]+)@.*$/, "$1").replace(/^(workspace:)[\d*^~].*$|#.*$/s, "$1");
}

/** Restores the whole lockfile if an existing package's source changed. `npm ci` trusts it over package.json. */
export function restorePackageLock(referenceText: string, currentText: string): string {
  const [reference, current] = [parse(referenceText || "{}"), parse(currentText)];
  const origin = (entry: Table) => {
    const resolved = String(entry.resolved ?? "");
    // A registry's tarball is at <name>/-/<file>, and a lockfile may leave its address out.
    const [, host, name] = /^https?:\/\/([^/]+)\/(?:.*?\/)??((?:@[^/]+\/)?[^/]+)\/-\/[^/]+$/.exec(resolved) ?? [];
    return { host, name: name?.replace(/%2f/i, "/"), other: host ? "" : resolved.replace(/#.*/, "") };
  };
  const before = tableAt(reference, "packages");
  const hosts = new Set(Object.keys(before).map((place) => origin(tableAt(before, place)).host));
  hosts.delete(undefined);
  const redirected = Object.keys(before).some((place) => {
    if (!place.includes("node_modules/")) return false;
    const old = tableAt(before, place);
    const now = origin(tableAt(current, "packages", place));
    if (!now.host) return now.other !== "" && now.other !== origin(old).other;
    const name = origin(old).name ?? old.name ?? place.split("node_modules/").at(-1);
    return now.name !== name || (hosts.size > 0 && !hosts.has(now.host));
  });
  return redirected ? referenceText : currentText;
}
