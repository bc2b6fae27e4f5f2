import type { Actor } from "../model/timeline.ts";
import { type GitHub, statusOf } from "./client.ts";

/** Looked up, since `author_association` is no permission. Someone whom GitHub does not know is no writer. */
export async function isWriter({ octokit, repo }: GitHub, actor: Actor): Promise<boolean> {
  if (actor.bot) return false;
  try {
    const { data } = await octokit.request("GET /repos/{owner}/{repo}/collaborators/{username}/permission", {
      ...repo,
      username: actor.login,
    });
    return data.permission === "admin" || data.permission === "write";
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}
