import type { Repository } from "./repository.ts";

/** The id of each ref that starts with `prefix`, by the rest of its name. It opens no object, so a damaged one is listed too. */
export async function idsOfRefsUnder(repo: Repository, prefix: string): Promise<Map<string, string>> {
  const rows = await repo.text(["for-each-ref", "--format=%(refname) %(objectname)", prefix]);
  const pairs = rows.split("\n").filter(Boolean);
  return new Map(pairs.map((row) => row.slice(prefix.length).split(" ") as [string, string]));
}

/** When the commit was made, in milliseconds. Undefined if `id` is not a commit that git can read. */
export async function commitTime({ objects }: Repository, id: string): Promise<number | undefined> {
  const commit = await objects.read(id).catch(() => undefined);
  const seconds = commit?.type === "commit" && /^committer .* (\d+) [+-]\d+$/m.exec(commit.data.toString())?.[1];
  return seconds ? Number(seconds) * 1000 : undefined;
}

/** The commits that `tips` have and `others` lack. It takes one process, however many there are. */
export async function commitsOnlyIn(repo: Repository, tips: string[], others: string[]): Promise<Set<string>> {
  if (tips.length === 0) return new Set();
  const input = `${[...tips, ...others.map((id) => `^${id}`)].join("\n")}\n`;
  return new Set((await repo.text(["rev-list", "--ignore-missing", "--stdin"], { input })).split("\n").filter(Boolean));
}
