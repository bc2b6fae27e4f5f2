import { runnerVariable } from "./connection.ts";

export interface Settings {
  /** The scratch repository, as "owner/name". */
  repository: string;
  token: string;
  /** The commit that this workflow was started on, as a `uses:` line names it. */
  action: string;
  imageIssue?: number;
}

/** Reads what .github/workflows/first-real-run.yml passes. */
export function readSettings(): Settings {
  const own = runnerVariable("GITHUB_REPOSITORY");
  const typed = (name: string) => process.env[name]?.trim() ?? "";
  const repository = typed("SCRATCH_REPOSITORY")
    .replace(`${runnerVariable("GITHUB_SERVER_URL")}/`, "")
    .replace(/(\.git)?\/?$/, "");
  // The value is not repeated, since a token may have been pasted here by mistake.
  if (!/^[\w-]{1,39}\/(?!\.\.?$)[\w.-]{1,100}$/.test(repository)) {
    throw new Error('the input "repository" names no repository; give it as owner/name');
  }
  if (repository.toLowerCase() === own.toLowerCase()) {
    throw new Error(`${own} is untilgreen's own repository; create a scratch repository for this run`);
  }
  const token = typed("SCRATCH_TOKEN");
  if (!token) throw new Error(`${own} has no secret SCRATCH_TOKEN; docs/first-real-run.md says how to make the token`);
  const image = typed("IMAGE_ISSUE");
  if (!/^(#?[1-9]\d{0,8})?$/.test(image)) {
    throw new Error(`the input "image-issue" is not an issue's number; give one such as 1, or leave it empty`);
  }
  const imageIssue = image ? Number(image.replace("#", "")) : undefined;
  return { repository, token, action: `${own}@${runnerVariable("GITHUB_SHA")}`, imageIssue };
}
