import { join } from "node:path";
import { attachmentsIn, downloadImages } from "../../../src/github/attachments.ts";
import type { GitHub } from "../../../src/github/client.ts";
import { missingPermissions, ownLogin } from "../../../src/github/permissions.ts";
import { setDraft } from "../../../src/github/pulls.ts";
import { messageOf } from "../../../src/model/errors.ts";
import { mustPush, PROBE_BRANCHES, uniqueCommit } from "../commits.ts";
import { type Connection, runnerVariable } from "../connection.ts";
import type { ProbeContext } from "../context.ts";
import { answerTo, heldIf, type Observation, type Probes } from "../findings.ts";

const OPEN_CHECK = "first real run / left open";

/** For a job with our workflow's permissions, while Actions may not create pull requests. */
export function earlyApiProbes({ github, git, remote }: Connection, context: ProbeContext): Probes {
  const { id, head, defaultBranch } = context;
  const { repo } = github;
  const { rest } = github.octokit;
  return {
    async "pull-setting"() {
      const ref = `${PROBE_BRANCHES}${id}/forbidden-pull`;
      await mustPush(remote, { ref, to: await uniqueCommit(git, head) });
      const pull = { head: ref.replace("refs/heads/", ""), base: defaultBranch, title: "GitHub should refuse this" };
      const { status, text } = await answerTo(rest.pulls.create({ ...repo, ...pull }));
      return heldIf(status === 403 && text.includes("not permitted to create or approve"), text);
    },

    async "own-login"() {
      const login = await ownLogin(github);
      return heldIf(login === "github-actions", `the viewer is ${login}`);
    },

    async "summary-size"() {
      const check = { ...repo, name: "first real run / size", head_sha: head, conclusion: "neutral" } as const;
      const send = (summary: string) => answerTo(rest.checks.create({ ...check, output: { title: "Size", summary } }));
      // "€" has three bytes.
      const largest = "€".repeat(65_535 / 3);
      const [atLimit, overLimit] = [await send(largest), await send(`${largest}x`)];
      const seen = `65,535 bytes: ${atLimit.text}; 65,536 bytes: ${overLimit.text}`;
      return heldIf(atLimit.status === 201 && overLimit.status === 422, seen);
    },

    async "status-emoji"() {
      const status = { sha: head, context: "first real run", state: "success", description: "Passed 🎉" } as const;
      const answer = await answerTo(rest.repos.createCommitStatus({ ...repo, ...status }));
      return heldIf(answer.status === 422, answer.text);
    },

    async "signed-commit"() {
      const tree = await git.text(["rev-parse", `${head}^{tree}`]);
      const { data } = await rest.git.createCommit({ ...repo, tree, parents: [head], message: "Probe signing" });
      const seen = `the signature is "${data.verification.reason}", and the tree is ${data.tree.sha === tree ? "the same" : "another"}`;
      return heldIf(data.verification.verified && data.tree.sha === tree, seen);
    },

    // This only prepares the probe. The late job's finding replaces this one.
    async "check-run-update"() {
      await rest.checks.create({ ...repo, name: OPEN_CHECK, head_sha: head, status: "in_progress" });
      return { verdict: "probe failed", seen: "the check run was created, but no later job tried to complete it" };
    },
  };
}

/** For a job with our workflow's permissions, in a later workflow run. */
export function lateApiProbes(connection: Connection, context: ProbeContext): Probes {
  const { github } = connection;
  const { repo } = github;
  const { rest } = github.octokit;
  return {
    async "permissions-present"() {
      const missing = await missingPermissions(github, context.defaultBranch, context.issue);
      return heldIf(missing.length === 0, `missing: ${missing.join(", ") || "none"}`);
    },

    async "check-run-update"() {
      const { data } = await rest.checks.listForRef({ ...repo, ref: context.head, check_name: OPEN_CHECK });
      const open = data.check_runs.find(({ status }) => status !== "completed");
      if (!open) throw new Error("the early job has left no open check run");
      const update = { check_run_id: Number(open.id), status: "completed", conclusion: "neutral" } as const;
      const { status, text } = await answerTo(rest.checks.update({ ...repo, ...update }));
      return heldIf(status >= 400, text);
    },

    async "dispatch-missing"() {
      const workflow = { workflow_id: "no-such-workflow.yml", ref: context.defaultBranch };
      const { status, text } = await answerTo(rest.actions.createWorkflowDispatch({ ...repo, ...workflow }));
      return heldIf(status === 404 || status === 422, text);
    },

    async "cancel-ended"() {
      if (!context.endedRun) throw new Error("the early probes did not run, so no ended run is known");
      const { status, text } = await answerTo(rest.actions.cancelWorkflowRun({ ...repo, run_id: context.endedRun }));
      return heldIf(status === 409, text);
    },

    "draft-allowed": () => toggleDraft(github, context.pull, "allowed"),
    attachments: () => downloadImage(connection, context.imageIssue),
  };
}

/** For a job with only contents: read. */
export function readOnlyProbes({ github }: Connection, { defaultBranch, issue }: ProbeContext): Probes {
  return {
    async "permissions-missing"() {
      const missing = await missingPermissions(github, defaultBranch, issue);
      const lacking = ["pull-requests", "checks", "statuses", "actions", "issues"];
      const unnoticed = lacking.filter((permission) => !missing.includes(permission));
      return heldIf(
        unnoticed.length === 0,
        `found: ${missing.join(", ") || "none"}; not found: ${unnoticed.join(", ") || "none"}`,
      );
    },

    async "activity-permission"() {
      const request = { ...github.repo, ref: `refs/heads/${defaultBranch}`, per_page: 30 };
      const { status, text } = await answerTo(github.octokit.rest.repos.listActivities(request));
      return heldIf(status === 200, text);
    },
  };
}

/** For a job with contents: read and pull-requests: write. */
export function pullRequestsOnlyProbes({ github }: Connection, { pull }: ProbeContext): Probes {
  return { "draft-needs-contents": () => toggleDraft(github, pull, "forbidden") };
}

async function toggleDraft(
  github: GitHub,
  pull: number | undefined,
  expected: "allowed" | "forbidden",
): Promise<Observation> {
  if (!pull) throw new Error("the probes' pull request was not opened");
  const { data } = await github.octokit.rest.pulls.get({ ...github.repo, pull_number: pull });
  try {
    await setDraft(github, data.node_id, true);
    await setDraft(github, data.node_id, false);
    return heldIf(expected === "allowed", "accepted");
  } catch (error) {
    const refusal = (error as { errors?: { type?: string; message: string }[] }).errors?.[0];
    if (refusal?.type === "FORBIDDEN") return heldIf(expected === "forbidden", `refused: ${refusal.message}`);
    if (!/draft.*not supported/i.test(messageOf(error))) throw error;
    return { verdict: "not tried", seen: "This repository's plan has no draft pull requests." };
  }
}

async function downloadImage({ github, serverUrl }: Connection, issue: number | undefined): Promise<Observation> {
  if (!issue) {
    return { verdict: "not tried", seen: "The API cannot upload an image. Put one in an issue, and give image-issue." };
  }
  const { rest } = github.octokit;
  if (!(await rest.repos.get(github.repo)).data.private) {
    return { verdict: "not tried", seen: "A public repository's images need no signature. Use a private one." };
  }
  const { data } = await rest.issues.get({ ...github.repo, issue_number: issue });
  const [address] = attachmentsIn(data.body ?? "", serverUrl);
  if (!address) throw new Error(`the text of issue #${issue} has no uploaded image; drag one into it`);
  const folder = join(runnerVariable("RUNNER_TEMP"), "images");
  const options = { serverUrl, folder, fetch, signal: new AbortController().signal };
  const [image] = await downloadImages(github, [{ address, source: data.node_id }], options);
  return heldIf(!!image?.file, `the image ${image?.problem ?? "was downloaded"}`);
}
