import type { Repository } from "./repository.ts";

export async function writeBundle(repo: Repository, path: string, refs: string[], since: string[]): Promise<void> {
  await repo.run(["bundle", "create", path, ...refs, "--not", ...since]);
}

/** Takes in a stranger's objects, and none of its refs. False if they are malformed or incomplete. */
export async function readBundle(repo: Repository, path: string): Promise<boolean> {
  if ((await repo.try(["bundle", "verify", "--quiet", path])).exitCode !== 0) return false;
  const unpacked = await repo.try(["bundle", "unbundle", path]);
  const tips = unpacked.stdout.toString().match(/^[0-9a-f]{40,64}/gm) ?? [];
  return (
    unpacked.exitCode === 0 &&
    (await repo.try(["rev-list", "--objects", "--quiet", ...tips, "--not", "--all"])).exitCode === 0
  );
}
