import { RUNNER } from "../../git/own-refs.ts";
import type { Repository } from "../../git/repository.ts";
import { referenceTree } from "../../guard/reference.ts";
import type { Ledger } from "../../ledger/format.ts";
import { type InitFiles, withInitFiles } from "./init-files.ts";

/** The tree that a local task's loop is read from, and the commit that the ledger names for it. */
export async function localRules(repo: Repository, ledger: Ledger, initFiles: InitFiles | undefined) {
  const reference = await referenceTree(repo, ledger);
  const tree = await withInitFiles(repo, reference, initFiles);
  if (tree === reference) return { tree, commit: ledger.head };
  // A round loads other stages' loops from this commit, so it must hold the loop file. No branch ever does.
  const draft = { tree, parents: [ledger.head], message: "The uncommitted files from init", author: RUNNER };
  return { tree, commit: await repo.objects.writeCommit(draft) };
}
