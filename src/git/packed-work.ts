import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { prerequisitesOf, readBundle, writeBundle } from "./bundle.ts";
import { KEPT, RUNNER } from "./own-refs.ts";
import type { Refusal } from "./refusal.ts";
import type { Remote } from "./remote.ts";
import type { Repository } from "./repository.ts";

// GitHub may refuse a commit on every ref, as when it is behind the default branch on workflow files. The ref then gets
// the work "packed": as a commit whose only files are a git bundle of the work, and a note on how to open it.

const BUNDLE = "untilgreen-work.bundle";
/** GitHub refuses a file of 100 MiB, and warns at 50. */
const MOST_BUNDLE_BYTES = 50 << 20;

/** Work with a secret is never packed, since that would hide the secret from the repository's push protection. */
export function mayBePacked({ cause }: Refusal): boolean {
  return cause === "workflows" || cause === "timeout" || cause === "rule";
}

/** Packs the commits of the local `ref` that the branch `base` lacks. Undefined if there are none, or they are too large. */
export async function packWork(repo: Repository, remote: Remote, ref: string, base: string) {
  const [head, tip] = [await repo.objects.commitId(ref), await remote.fetch(`refs/heads/${base}`)];
  const since = head && tip && (await remote.mergeBase(head, tip));
  if (!since || since === head) return undefined;
  return withBundleFile(repo, async (path) => {
    await writeBundle(repo, path, [ref], [since]);
    if (statSync(path).size > MOST_BUNDLE_BYTES) return undefined;
    const note = `GitHub refused these commits, so they are kept as a bundle. To get them:

    git fetch origin ${base} ${ref}:${ref}
    git show ${ref}:${BUNDLE} > ${BUNDLE}
    git fetch ${BUNDLE} ${ref}
    git switch --detach FETCH_HEAD
`;
    return repo.objects.commitFiles({
      parent: undefined,
      files: [
        ["README", note],
        [BUNDLE, await repo.objects.writeFile(readFileSync(path))],
      ],
      message: `Keep ${head} as a bundle`,
      author: RUNNER,
    });
  });
}

/** Fetches `commit`, which GitHub holds under one of these refs, packed or not. */
export async function fetchMaybePacked(
  repo: Repository,
  remote: Remote,
  refs: string[],
  commit: string,
): Promise<void> {
  for (const ref of refs) {
    if (await repo.objects.commitId(commit)) return;
    const onRef = await remote.fetch(ref);
    const bundle = onRef && onRef !== commit && (await repo.objects.file(onRef, BUNDLE));
    if (!bundle) continue;
    await withBundleFile(repo, async (path) => {
      writeFileSync(path, bundle);
      await remote.fetchCommits(await prerequisitesOf(path));
      await readBundle(repo, path);
    });
  }
  await remote.fetchCommits([commit]);
}

/** Puts a commit that no branch will hold under a ref of its own on GitHub, packed if need be. */
export async function keepOnGitHub(
  repo: Repository,
  remote: Remote,
  commit: string,
  base: string,
): Promise<Refusal | undefined> {
  const ref = KEPT + commit;
  const refusal = await remote.push([{ ref, to: commit, force: true }]);
  if (!refusal || !mayBePacked(refusal)) return refusal;
  await repo.objects.updateRefs([{ ref, to: commit }]);
  const packed = await packWork(repo, remote, ref, base);
  return packed ? remote.push([{ ref, to: packed, force: true }]) : refusal;
}

async function withBundleFile<T>({ stateDir }: Repository, use: (path: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(stateDir, "bundle-"));
  try {
    return await use(join(folder, BUNDLE));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
