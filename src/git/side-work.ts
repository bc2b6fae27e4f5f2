import { lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readStart } from "../process/read-output.ts";
import type { Repository } from "./repository.ts";

const MOST_KEPT = 50;
const MOST_REF_BYTES = 16 << 20;
const TIME_LIMIT_MS = 120_000;

/**
 * Copies the stashes and the side branches that an agent left in a decoy git folder into `repo`, each under a ref that
 * starts with `prefix`. Returns those refs. `givenRefs` is the packed-refs file that the decoy began with.
 */
export async function keepSideWork(repo: Repository, decoy: string, prefix: string, givenRefs = ""): Promise<string[]> {
  if (![decoy, join(decoy, "objects")].every(isFolder)) return [];
  const kept: string[] = [];
  for (const [id, kind] of tipsIn(decoy, givenRefs)) {
    if (kept.length === MOST_KEPT || (await repo.objects.commitId(id))) continue;
    if (!(await importCommit(repo, decoy, id))) continue;
    const ref = `${prefix}${kind}-${id.slice(0, 12)}`;
    await repo.objects.updateRefs([{ ref, to: id }]);
    kept.push(ref);
  }
  return kept;
}

const isFolder = (path: string) => !!lstatSync(path, { throwIfNoEntry: false })?.isDirectory();

/** Reads the refs as plain files, since running git in the decoy would obey settings that the agent wrote. */
function tipsIn(decoy: string, givenRefs: string): Map<string, "stash" | "branch"> {
  const read = (path: string) => readStart(join(decoy, path), MOST_REF_BYTES) ?? "";
  const given = new Set(givenRefs.split("\n"));
  const packed = read("packed-refs")
    .split("\n")
    .filter((line) => line.includes(" refs/heads/") && !given.has(line));
  const branches = new Map(packed.map((line) => line.split(" ").reverse() as [string, string]));
  const heads = join(decoy, "refs/heads");
  for (const name of isFolder(heads) ? readdirSync(heads, { recursive: true, encoding: "utf8" }) : [])
    branches.set(`refs/heads/${name}`, read(`refs/heads/${name}`).trim());
  // The work on the branch that is checked out is in the files, which the runner commits itself.
  branches.delete(read("HEAD").replace("ref:", "").trim());
  const stashes = read("logs/refs/stash").match(/(?<=^\w+ )\w+/gm) ?? [];
  // Branches come first. A stash may bring a branch's commits along, and that branch would then not look new.
  const tips = [
    ...[...branches.values()].map((id) => [id, "branch"] as const),
    ...stashes.map((id) => [id, "stash"] as const),
  ];
  return new Map(tips.filter(([id]) => /^[0-9a-f]{40,64}$/.test(id)));
}

/** The objects travel as a pack, so that git works out each one's id itself and checks that none is missing. */
async function importCommit(repo: Repository, decoy: string, id: string): Promise<boolean> {
  rmSync(join(decoy, "objects/info"), { recursive: true, force: true });
  const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(decoy, "objects")) };
  const ours = await repo.text(["for-each-ref", "--format=^%(objectname)", "refs/heads", "refs/untilgreen/work"]);
  const pack = join(repo.stateDir, "side-work.pack");
  try {
    const options = { env, input: `${id}\n${ours}\n`, outputFile: pack, timeoutMs: TIME_LIMIT_MS };
    if ((await repo.try(["pack-objects", "--revs", "--stdout", "-q"], options)).exitCode !== 0) return false;
    await repo.try(["unpack-objects", "--strict", "-q"], { inputFile: pack, timeoutMs: TIME_LIMIT_MS });
    return !!(await repo.objects.commitId(id));
  } finally {
    rmSync(pack, { force: true });
  }
}
