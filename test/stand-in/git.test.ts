import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterEach, beforeEach, expect, test } from "vitest";
import { type StandIn, startStandIn } from "./index.ts";
import { client, FILES } from "./test-client.ts";

let gh: StandIn;
beforeEach(async () => {
  gh = await startStandIn({ files: FILES });
});
afterEach(() => gh.close());

async function cloneAndCommit(token: string, path: string, content: string | Buffer = "changed\n") {
  const { dir, git } = await client(gh, token).clone();
  writeFileSync(join(dir, path), content);
  await git("add", ".");
  await git("commit", "-m", "Change");
  return git;
}

test("a shallow clone pushes a large commit to a branch and a custom ref, and the pull request follows", async () => {
  const git = await cloneAndCommit(gh.actionsToken(), "large.bin", randomBytes(1_500_000));
  await gh.as("alice").push("fix", { "b.txt": "b" });
  await gh.as("alice").openPull({ head: "fix", title: "Fix" });
  await git("push", "--atomic", "origin", "+HEAD:refs/heads/fix", "HEAD:refs/loops/1");
  expect(gh.pulls[0]?.headSha).toBe(await git("rev-parse", "HEAD"));
  expect((await client(gh).rest("GET git/ref/loops/1")).data.object.sha).toBe(gh.pulls[0]?.headSha);
  expect(gh.events.at(-1)).toMatchObject({ payload: { action: "synchronize" }, startsWorkflow: false });
});

test("a gzipped request is understood", async () => {
  gh.settings.private = false;
  const response = await fetch(`${gh.url}/acme/demo/git-upload-pack`, {
    method: "POST",
    headers: {
      "content-type": "application/x-git-upload-pack-request",
      "content-encoding": "gzip",
      "git-protocol": "version=2",
    },
    body: gzipSync("0014command=ls-refs\n0000"),
  });
  expect(await response.text()).toContain("refs/heads/main");
});

test("git needs a live token, and write permission to push", async () => {
  await expect(client(gh, "wrong").clone()).rejects.toThrow("Authentication failed");
  const git = await cloneAndCommit(gh.actionsToken({ contents: "read" }), "a.txt");
  await expect(git("push", "origin", "HEAD:refs/heads/fix")).rejects.toThrow("403");
});

test("only a token with the workflows permission may change a workflow", async () => {
  const path = ".github/workflows/ci.yml";
  const bot = await cloneAndCommit(gh.actionsToken(), path);
  await expect(bot("push", "origin", "HEAD:refs/heads/fix")).rejects.toThrow(
    `\`${path}\` without \`workflows\` permission`,
  );
  const alice = await cloneAndCommit(gh.personalToken("alice"), path);
  await alice("push", "origin", "HEAD:refs/heads/fix");
  expect(gh.git("show", `fix:${path}`)).toBe("changed");
});

const WORKFLOW = ".github/workflows/untilgreen.yml";
const changeWorkflowOnMain = () => gh.as("alice").push("main", { [WORKFLOW]: "on: push\n" });

test.each(["refs/heads/fix", "refs/untilgreen/work/1"])(
  "a push to %s that is behind on a workflow file is refused until it merges the default branch",
  async (ref) => {
    const git = await cloneAndCommit(gh.actionsToken(), "a.txt");
    await changeWorkflowOnMain();
    await expect(git("push", "origin", `HEAD:${ref}`)).rejects.toThrow(
      `(refusing to allow a GitHub App to create or update workflow \`${WORKFLOW}\` without \`workflows\` permission)`,
    );
    await git("pull", "--no-rebase", "--no-edit", "origin", "main");
    await git("push", "origin", `HEAD:${ref}`);
    expect(gh.git("rev-parse", ref)).toBe(await git("rev-parse", "HEAD"));
  },
);

test("an old workflow file is accepted while a branch has it, but not while only a custom ref does", async () => {
  const git = await cloneAndCommit(gh.actionsToken(), "a.txt");
  await git("push", "origin", "HEAD:refs/heads/fix", "HEAD:refs/untilgreen/work/1");
  await changeWorkflowOnMain();
  await git("commit", "--allow-empty", "-m", "Second");
  await git("push", "origin", "HEAD:refs/heads/fix");
  await git("push", "origin", "HEAD:refs/untilgreen/work/1");
  await git("push", "origin", ":refs/heads/fix");
  await git("commit", "--allow-empty", "-m", "Third");
  await expect(git("push", "origin", "HEAD:refs/untilgreen/work/1")).rejects.toThrow("without `workflows` permission");
});

test("a commit with no parent and no workflow files is accepted", async () => {
  const { git } = await client(gh).clone();
  await git("rm", "-r", ".github");
  const commit = await git("commit-tree", "-m", "Ledger", await git("write-tree"));
  await git("push", "origin", `${commit}:refs/untilgreen/tasks/1`);
  expect(gh.git("rev-parse", "refs/untilgreen/tasks/1")).toBe(commit);
});

test.each(["refs/heads/fix", "refs/untilgreen/tasks/1"])(
  "push protection refuses a push to %s for a secret that only an earlier commit holds",
  async (ref) => {
    gh.settings.blockedSecrets.push("another-secret", "leaked-secret");
    const git = await cloneAndCommit(gh.personalToken("alice"), "check log.txt", "ok\ntoken=leaked-secret\n");
    const leak = await git("rev-parse", "HEAD");
    await git("revert", "--no-edit", "HEAD");
    const said = await git("push", "origin", `HEAD:${ref}`).catch((error: Error) => error.message);
    expect(said).toContain(`GH013: Repository rule violations found for ${ref}.`);
    expect(said).toMatch(/GITHUB PUSH PROTECTION.*Push cannot contain secrets/s);
    expect(said).toMatch(new RegExp(`locations: *\nremote: +- commit: ${leak} *\nremote: +path: check log.txt:2`));
    expect(said).toContain("(push declined due to repository rule violations)");

    const clean = await git("commit-tree", "-m", "Without the secret", "-p", "HEAD~2", "HEAD^{tree}");
    await git("push", "origin", `${clean}:${ref}`);
    expect(gh.git("rev-parse", ref)).toBe(clean);
  },
);

test("as many pushes time out as the setting says, whatever their size", async () => {
  gh.settings.pushTimeouts = 2;
  const git = await cloneAndCommit(gh.actionsToken(), "large.bin", randomBytes(1_500_000));
  const push = () => git("push", "--atomic", "origin", "HEAD:refs/heads/fix", "HEAD:refs/untilgreen/work/1");
  const timeout =
    "! [remote rejected] HEAD -> fix (Unable to determine if workflow can be created or updated due to timeout; `workflows` scope may be required.)";
  await expect(push()).rejects.toThrow(timeout);
  await expect(push()).rejects.toThrow(timeout);
  await push();
  expect(gh.git("rev-parse", "fix")).toBe(await git("rev-parse", "HEAD"));
});

test("a ruleset refuses a whole atomic push, but takes a commit that GitHub signed", async () => {
  gh.settings.rulesets.push({ branches: "loop/*", rule: "required_signatures" });
  const { rest } = client(gh);
  expect((await rest("GET rules/branches/loop/1")).data).toEqual([{ type: "required_signatures" }]);
  const git = await cloneAndCommit(gh.actionsToken(), "a.txt");
  await expect(git("push", "--atomic", "origin", "HEAD:refs/loops/1", "HEAD:refs/heads/loop/1")).rejects.toThrow(
    "GH013",
  );
  expect(gh.git("for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");

  const parent = gh.git("rev-parse", "main");
  const blob = (await rest("POST git/blobs", { content: "changed\n" })).data.sha;
  const base_tree = (await rest(`GET git/commits/${parent}`)).data.tree.sha;
  const tree = (await rest("POST git/trees", { base_tree, tree: [{ path: "a.txt", mode: "100644", sha: blob }] })).data
    .sha;
  expect(tree).toBe(await git("rev-parse", "HEAD^{tree}"));
  const commit = (await rest("POST git/commits", { message: "Change", tree, parents: [parent] })).data;
  expect(commit.verification.verified).toBe(true);
  await git("fetch", "origin", commit.sha);
  await git("push", "origin", `${commit.sha}:refs/heads/loop/1`);
  expect(gh.git("rev-parse", "loop/1")).toBe(commit.sha);
});
