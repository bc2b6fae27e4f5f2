import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { BELIEFS, type Belief } from "../../scripts/first-real-run/beliefs.ts";
import { type StandIn, startStandIn } from "../stand-in/index.ts";
import { runWorkflows } from "../stand-in/run-workflows.ts";
import { dist, type Files, scratchFolder } from "../support/scratch.ts";

const COMMIT = "c0ffee".padEnd(40, "0");
const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const withoutProbe = Object.entries<Belief>(BELIEFS).flatMap(([id, { whyNotTried }]) => (whyNotTried ? [id] : []));

async function scratchRepository(files: Files = { "README.md": "# Scratch\n" }) {
  const gh = await startStandIn({ files, users: { maintainer: "admin" } });
  gh.settings.topics = ["untilgreen-scratch"];
  gh.settings.actionsMayCreatePulls = false;
  const runner = runWorkflows(gh, dist);
  onTestFinished(() => runner.idle().then(gh.close));
  return gh;
}

/** Runs the last step of the workflow, with the variables that it and a runner would set. */
async function startByHand(gh: StandIn, given: Record<string, string> = {}) {
  const step = parse(readFileSync(".github/workflows/first-real-run.yml", "utf8")).jobs.run.steps.at(-1);
  const token = gh.personalToken("maintainer");
  const values: Record<string, string> = { "inputs.repository": "acme/demo", "secrets.SCRATCH_TOKEN": token, ...given };
  const stepEnv = Object.entries<string>(step.env).map(([name, value]) => [name, values[value.slice(4, -3)] ?? ""]);
  const home = scratchFolder({ summary: "" });
  const env = {
    ...Object.fromEntries(stepEnv),
    PATH: process.env.PATH,
    HOME: home,
    TEST_DIST: dist,
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
    GITHUB_SERVER_URL: gh.url,
    GITHUB_API_URL: gh.apiUrl,
    GITHUB_GRAPHQL_URL: gh.graphqlUrl,
    GITHUB_REPOSITORY: "acme/untilgreen",
    GITHUB_SHA: COMMIT,
    GITHUB_STEP_SUMMARY: join(home, "summary"),
  };
  const { exitCode, all } = await execa(step.run, { shell: true, env, extendEnv: false, all: true, reject: false });
  return { exitCode, log: all, token, summary: readFileSync(join(home, "summary"), "utf8") };
}

/** The beliefs that the report lists under a heading. */
function listedUnder(heading: string, log: string): string[] {
  const section = log.split("\n\n").find((part) => part.startsWith(`${heading}:`)) ?? "";
  return section.match(/(?<=^- )[\w-]+/gm) ?? [];
}

test("an issue is taken to a merged pull request twice, and the second time GitHub breaks some beliefs", async () => {
  const gh = await scratchRepository();
  const body = `![a chart](${gh.attach(PNG, "image/png")})`;
  const imageIssue = await gh.as("maintainer").openIssue({ title: "An image", body });

  const first = await startByHand(gh, { "inputs.image-issue": `#${imageIssue}` });
  expect(first.exitCode, first.log).toBe(0);
  expect(first.log).toContain("Proven by 1 new test");
  expect(listedUnder("Not tried", first.log)).toEqual(withoutProbe);
  expect(listedUnder("Held", first.log)).toHaveLength(Object.keys(BELIEFS).length - withoutProbe.length);
  expect(first.summary).toContain("    Did not hold: 0");
  expect(gh.git("show", "main:sum.js")).toContain("total + number, 0)");
  expect(gh.git("show", "main:.github/workflows/untilgreen.yml")).toContain(`uses: acme/untilgreen@${COMMIT}\n`);
  expect(gh.git("for-each-ref")).not.toMatch(/first-run|untilgreen-spend/);

  // This GitHub refuses pushes to the day's ref, and gives three other answers differently. One repeats the token.
  const token = gh.personalToken("maintainer");
  gh.git("config", "receive.hideRefs", "refs/untilgreen-spend");
  gh.intercept(({ path, query, body }) => {
    if (path.endsWith("/activity") && query.ref === "refs/heads/main") {
      return { status: 403, body: { message: `Not for ${token} ##[error]` } };
    }
    if (body?.description?.includes("🎉")) return { status: 201, body: {} };
    if (path.endsWith("/branches")) return { status: 410 };
    return undefined;
  });
  const second = await startByHand(gh, { "secrets.SCRATCH_TOKEN": token, "inputs.repository": ` ${gh.cloneUrl} ` });
  expect(listedUnder("Did not hold", second.log)).toEqual(["day-ref", "activity-permission", "status-emoji"]);
  expect(listedUnder("Not tried", second.log)).toEqual(["custom-ref-unlisted", "attachments", ...withoutProbe]);
  expect(second.log).toContain("Seen: refused with 403, Not for *** ## [error]");
  expect(second.log + second.summary).not.toContain(token);
  expect(second.exitCode).toBe(1);
  expect(gh.pulls.filter(({ merged }) => merged)).toHaveLength(2);
  expect(gh.pulls.filter(({ state }) => state === "open")).toEqual([]);
});

test.each([
  { name: "a repository without the topic", topics: [], message: "lacks the topic untilgreen-scratch" },
  { name: "a repository with other files", files: { "app.js": "" }, message: "has files of its own (app.js)" },
  { name: "our own repository", given: { "inputs.repository": "ACME/untilgreen" }, message: "own repository" },
  { name: "a name without an owner", given: { "inputs.repository": "demo" }, message: "give it as owner/name" },
  { name: "a missing secret", given: { "secrets.SCRATCH_TOKEN": "" }, message: "has no secret SCRATCH_TOKEN" },
  { name: "an expired token", given: { "secrets.SCRATCH_TOKEN": "ghp_expired" }, message: "cannot read acme/demo" },
])("$name is refused before anything is written", async ({ files, topics, given, message }) => {
  const gh = await scratchRepository(files);
  gh.settings.topics = topics ?? gh.settings.topics;
  const refs = gh.git("for-each-ref");
  const { exitCode, log } = await startByHand(gh, given);
  expect(log).toContain(message);
  expect(exitCode).toBe(1);
  expect(gh.requests.filter(({ method }) => method !== "GET")).toEqual([]);
  expect(gh.git("for-each-ref")).toBe(refs);
});
