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
