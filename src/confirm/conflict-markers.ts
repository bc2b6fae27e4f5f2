import { chunksOfBlob } from "../git/blobs.ts";
import { findInChunks } from "../text/chunks.ts";
import { listOf } from "../text/format.ts";
import type { Confirmer } from "./confirmer.ts";

const MARKERS = ["\n<<<<<<< ", "\n>>>>>>> "];

/** Lets a marker in the first line be found like any other. */
async function* afterNewline(content: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield Buffer.from("\n");
  yield* content;
}

/** Are the conflicts from merging the base resolved? No check would notice a marker in a README, for instance. */
export const conflictMarkers: Confirmer = async ({ ledger }, { checkout }, { runs }) => {
  const left: string[] = [];
  for (const path of ledger.conflicts) {
    const entry = await checkout.repo.objects.entry(ledger.head, path);
    if (entry && (await findInChunks(afterNewline(chunksOfBlob(checkout.repo, entry.id)), MARKERS)).length > 0)
      left.push(path);
  }
  if (left.length === 0) return {};
  const failure = { failures: left.length, excerpt: `Conflict markers are left in ${listOf(left, 30)}.` };
  return { runs: [...runs, { name: "conflicts", verdict: "failed", required: true, durationMs: 0, ...failure }] };
};
