import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { readmeWorkflow } from "../real/shipped-workflows.ts";
import { startStandIn } from "../stand-in/index.ts";
import { localProject } from "../support/local-project.ts";

const WORKFLOWS = {
  released: readFileSync("test/cli/first-release/one-job.yml", "utf8"),
  current: readmeWorkflow(),
  app: readFileSync("examples/with-app.yml", "utf8"),
};
const ADD_TRIGGER = { status: "warning", fix: 'add "merge_group: { types: [checks_requested] }" under "on"' };

test.each([
  { queue: "none", workflow: "released", found: [] },
  { queue: "ruleset", workflow: "released", found: [ADD_TRIGGER] },
  { queue: "branch protection", workflow: "released", found: [ADD_TRIGGER] },
  { queue: "branch protection", workflow: "current", ghes: true, found: [{ status: "ok" }] },
  { queue: "ruleset", workflow: "app", found: [{ status: "unchecked", text: expect.stringContaining("your app") }] },
] as const)(
  "doctor with the merge queue: $queue, and the $workflow workflow",
  async ({ queue, workflow, found, ...server }) => {
    const gh = await startStandIn({ files: { "a.txt": "a" }, ...server });
    onTestFinished(() => gh.close());
    gh.settings.mergeQueue = queue === "branch protection";
    if (queue === "ruleset") gh.settings.rulesets.push({ rule: "merge_queue", branches: "main" });
    const env = { GH_TOKEN: gh.personalToken("alice"), GITHUB_API_URL: gh.apiUrl };
    const project = localProject({ ".github/workflows/untilgreen.yml": WORKFLOWS[workflow] }, { env });
    project.git("remote", "add", "origin", gh.cloneUrl);
    const { findings } = await project.json("doctor");
    expect(findings.filter(({ text }: { text: string }) => text.includes("merge queue"))).toMatchObject(found);
  },
);
