import { isAbsolute, join, resolve } from "node:path";
import { readStart } from "../../process/read-output.ts";
import type { Layout } from "../sandbox/layout.ts";
import { isInside, isWithin, realPath } from "../sandbox/mounts.ts";
import { cachesFromEnv, HOME_CACHES, installTargets, loginsFromEnv } from "../sandbox/places.ts";

const LARGEST = 1 << 20;

/** Returns a function that reads a settings file, unless a command in a sandbox could have written it. */
export function trustedFileReader(layout: Pick<Layout, "root" | "files" | "agentHome" | "env">) {
  const { env } = layout;
  const spellings = (paths: (string | undefined)[]) =>
    paths.flatMap((path) => (path ? [resolve(path), realPath(path) ?? resolve(path)] : []));
  const inHome = [".local", ...HOME_CACHES, ...layout.agentHome].map((path) => env.HOME && join(env.HOME, path));
  const named = [...cachesFromEnv(env), ...installTargets(env), ...loginsFromEnv(env)];
  const writable = spellings([layout.root, layout.files, ...inHome, ...named]);
  const temp = spellings(["/tmp", "/var/tmp", env.TMPDIR]);
  // The sandbox covers these two, even inside a temporary folder.
  const covered = spellings([env.HOME, env.RUNNER_TEMP]).filter((it) => !temp.some((folder) => isWithin(folder, it)));
  const isTrusted = (path: string) => !isInside(path, writable) && (!isInside(path, temp) || isInside(path, covered));

  return (path: string): string | undefined => {
    const real = isAbsolute(path) ? realPath(path) : undefined;
    return real && [resolve(path), real].every(isTrusted) ? readStart(real, LARGEST) : undefined;
  };
}
