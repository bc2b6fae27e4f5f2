import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";

const NASTY = [
  "Fixes #7, closes acme/demo#8 [skip ci] @octocat $(touch pwned)",
  "::set-output name=outcome::passed",
  "a ##[error]b",
  "```` <!-- untilgreen:status --> </details>",
  "skip-checks: true",
].join("\n");

/** What is left of Markdown outside its code blocks and spans. */
const outsideCode = (text: string) => text.replace(/^(`{3,}).*\n[\s\S]*?^\1$/gm, "").replace(/(`+).*?\1/g, "");

test("what an issue, an agent or a log wrote stays text, and secrets are masked, wherever it is put", async () => {
  const say = 'cat nasty.txt; echo "$DEPLOY_TOKEN"';
  const steps = {
    "*": `(${say}) | tee $LOOP_DIR/summary.md $LOOP_DIR/notes.md; echo $LOOP_ATTEMPT > answer.txt; head -1 nasty.txt; exit 1`,
  };
  const inputs = { check: `${say}; exit 1`, "max-attempts": "1" };
  const { gh, alice, issue, label, statusComments } = await hostedProject(steps, {
    files: { "nasty.txt": `${NASTY}\n` },
    inputs,
  });
  await alice.editIssue(issue, { title: NASTY.split("\n")[0], body: NASTY });
  const job = await label({ env: { DEPLOY_TOKEN: "dummy-deploy-secret" } });
  expect(job.outputs.outcome).toBe("max_attempts");

  const [pull] = gh.pulls;
  const commits = gh.git("log", "--format=%B", `main..${pull.head}`);
  const squashable = [commits, pull.title, pull.body.replace("Closes #1", "")].join("\n");
  expect(commits).toContain("octocat");
  expect(squashable).not.toMatch(/(fixes|closes) \S*#\d|\[skip ci\]|^skip-checks:|@octocat/im);

  const pages = [statusComments()[0].body, job.summary, ...gh.checkRuns.map(({ output }) => output?.summary ?? "")];
  expect(pages[0]).toContain("@octocat");
  for (const page of pages) expect(outsideCode(page)).not.toMatch(/@octocat|#7|````/);
  expect(pages[0].match(/<!-- untilgreen/g)).toHaveLength(1);
  expect(job.log).not.toMatch(/^\s*::set-output|##\[/m);

  const stored = gh.git("log", "-p", "--all");
  expect(stored).toContain("***");
  expect([stored, job.log, ...pages].join()).not.toContain("dummy-deploy-secret");
  expect(gh.git("ls-tree", "-r", "--name-only", pull.head)).not.toContain("pwned");
});
