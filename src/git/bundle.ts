import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import type { Repository } from "./repository.ts";

export async function writeBundle(repo: Repository, path: string, refs: string[], since: string[]): Promise<void> {
  await repo.run(["bundle", "create", path, ...refs, "--not", ...since]);
}

/** Imports the objects of an untrusted bundle, and none of its refs. False if they are malformed or incomplete. */
export async function readBundle(repo: Repository, path: string): Promise<boolean> {
  if ((await repo.try(["bundle", "verify", "--quiet", path])).exitCode !== 0) return false;
  // `bundle unbundle` would accept a tree with a duplicate name or with missing files. So we pass the pack,
  // which follows the header's empty line, to a strict index-pack.
  const input = createReadStream(path, { start: await headerLength(path) });
  return (await repo.try(["index-pack", "--stdin", "--fix-thin", "--strict"], { input })).exitCode === 0;
}

/** The commits that a repository must have before it can read the bundle. */
export async function prerequisitesOf(path: string): Promise<string[]> {
  const header = await text(createReadStream(path, { end: await headerLength(path) }));
  return header.match(/(?<=^-)[0-9a-f]{40,64}/gm) ?? [];
}

async function headerLength(path: string): Promise<number> {
  let position = 0;
  let last = "";
  for await (const chunk of createReadStream(path, "latin1")) {
    const at = (last + chunk).indexOf("\n\n");
    if (at !== -1) return position - last.length + at + 2;
    position += chunk.length;
    last = chunk.at(-1);
  }
  return position;
}
