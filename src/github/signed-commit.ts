import type { CommitDraft } from "../git/objects.ts";
import type { GitHub } from "./client.ts";

/** GitHub signs a commit that a bot creates through the API without an author. Push its tree and parents first. */
export async function createSignedCommit(
  { octokit, repo }: GitHub,
  { tree, parents, message }: CommitDraft,
): Promise<string> {
  const { data } = await octokit.rest.git.createCommit({ ...repo, tree, parents, message });
  if (data.tree.sha !== tree) throw new Error("GitHub made a commit of another tree");
  if (!data.verification.verified)
    throw new Error("GitHub signs nothing for a personal token, nor on a server with web commit signing off");
  return data.sha;
}
