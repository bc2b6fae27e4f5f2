import { afterEach, beforeEach, expect, test } from "vitest";
import { type StandIn, startStandIn } from "./index.ts";
import { restSchemas } from "./schemas.ts";
import { appClient, client, FILES } from "./test-client.ts";

let gh: StandIn;
let api: ReturnType<typeof client>;
beforeEach(async () => {
  gh = await startStandIn({ files: FILES });
  api = client(gh);
});
afterEach(() => gh.close());

const statusOf = async (route: string, body?: object, as = api) => (await as.rest(route, body)).status;
const pull = { head: "fix", base: "main", title: "Fix" };

test("an unknown route, a bad request and a bad query each make close() throw", async () => {
  const other = await startStandIn({ files: {}, ghes: true });
  const { rest, graphql } = client(other);
  expect((await rest("GET /repos/acme/demo")).data.default_branch).toBe("main");
  await rest("GET stargazers");
  await rest("POST statuses/main", { state: "green" });
  await graphql("{ viewer { nonsense } }");
  await graphql("{ viewer { bio } }");
  await fetch(`${other.url}/repos/acme/demo`);
  await expect(other.close()).rejects.toThrow(
    /unknown route.*request breaks.*nonsense.*User.bio is not impl.*under \/api/s,
  );
});

test("a response or a webhook that breaks GitHub's schema is a problem", async () => {
  const number = await gh.as("alice").openIssue({ title: "Bug" });
  gh.state.issue(number).createdAt = "yesterday";
  await api.rest("GET issues/1");
  await gh.as("alice").label(number, "loop");
  expect(gh.problems.splice(0)).toEqual([
    expect.stringMatching(/response breaks.*created_at/),
    expect.stringMatching(/webhook issues.labeled.*created_at/),
  ]);
  expect(restSchemas.violation({ $ref: "label" }, {})).toContain("required");
});

test("a token does only what it was granted, and GITHUB_TOKEN starts no workflow except by dispatch", async () => {
  await gh.as("alice").openIssue({ title: "Bug" });
  expect(
    await statusOf("POST issues/1/comments", { body: "hi" }, client(gh, gh.actionsToken({ issues: "read" }))),
  ).toBe(403);
  expect(await statusOf("GET issues/1", undefined, client(gh, "wrong"))).toBe(401);
  expect(await statusOf("GET actions/permissions/workflow")).toBe(403);
  expect(await statusOf("POST issues/1/comments", { body: "hi" })).toBe(201);
  expect(await statusOf("POST actions/workflows/untilgreen.yml/dispatches", { ref: "main" })).toBe(204);
  expect(gh.events.map((event) => event.startsWorkflow)).toEqual([true, false, true]);
});

test("an installation token has the permissions asked for, for one hour", async () => {
  const app = await appClient(gh);
  expect((await app.rest("GET /app")).data.slug).toBe("untilgreen");
  const mint = `POST /app/installations/${(await app.rest("GET installation")).data.id}/access_tokens`;
  expect(await statusOf(mint)).toBe(401);
  expect(await statusOf(mint, { permissions: { workflows: "write" } }, app)).toBe(422);
  const reader = client(gh, (await app.rest(mint, { permissions: { contents: "read" } })).data.token);
  expect(atob((await reader.rest("GET contents/a.txt")).data.content)).toBe(FILES["a.txt"]);
  expect(await statusOf("POST git/blobs", { content: "x" }, reader)).toBe(403);
  gh.advanceClock(3_600_000);
  expect(await statusOf("GET contents/a.txt", undefined, reader)).toBe(401);
});

test("pull requests are refused when empty, doubled, or against the settings", async () => {
  const refusal = async (body: object) => JSON.stringify((await api.rest("POST pulls", body)).data);
  gh.git("branch", "fix");
  expect(await refusal(pull)).toContain("No commits between");
  await gh.as("alice").push("fix", { "b.txt": "b" });
  Object.assign(gh.settings, { actionsMayCreatePulls: false, draftsRefused: true });
  expect(await refusal(pull)).toContain("not permitted to create");
  gh.settings.actionsMayCreatePulls = true;
  expect(await refusal({ ...pull, draft: true })).toContain("Draft pull requests are not supported");
  expect(await refusal({ ...pull, body: "x".repeat(65_537) })).toContain("too long");
  expect(await statusOf("POST pulls", pull)).toBe(201);
  expect(await refusal(pull)).toContain("already exists");
  expect((await api.rest("GET pulls/1")).data.mergeable).toBe(true);
  expect((await api.rest("PATCH pulls/1", { body: "new", state: "closed" })).data.body).toBe("new");
  expect((await api.rest("GET pulls?head=acme:fix")).data).toEqual([]);
  expect((await api.rest("GET pulls?head=acme:fix&state=all")).data).toHaveLength(1);
});

test("check runs belong to the app that made them, and have limits in bytes", async () => {
  const annotations = [{ path: "a.txt", start_line: 1, end_line: 1, annotation_level: "failure", message: "no" }];
  const output = { title: "t", summary: "s", annotations };
  const check = { name: "c", head_sha: gh.git("rev-parse", "main"), conclusion: "failure", external_id: "e", output };
  expect(await statusOf("POST check-runs", check, client(gh, gh.personalToken("alice")))).toBe(403);
  expect(await statusOf("POST check-runs", { ...check, output: { title: "t", summary: "é".repeat(40_000) } })).toBe(
    422,
  );
  await api.rest("POST check-runs", check);
  const { id } = (await api.rest("POST check-runs", check)).data;
  expect(await statusOf(`PATCH check-runs/${id}`, { output }, client(gh, gh.appToken()))).toBe(403);
  expect(await statusOf(`PATCH check-runs/${id}`, { output })).toBe(200);
  expect((await api.rest(`GET check-runs/${id}/annotations`)).data).toHaveLength(2);
  expect((await api.rest("GET commits/main/check-runs")).data.check_runs).toMatchObject([{ id, external_id: "e" }]);
  expect((await api.rest("GET commits/main/check-runs?filter=all")).data.total_count).toBe(2);
});

test("statuses, labels, reactions and permissions answer as on GitHub", async () => {
  expect(await statusOf("POST statuses/main", { state: "success", description: "x".repeat(141) })).toBe(422);
  for (const state of ["failure", "success"]) await api.rest("POST statuses/main", { state });
  expect((await api.rest("GET commits/main/status")).data.state).toBe("success");
  expect((await api.rest("GET commits/main/statuses?per_page=1")).headers.get("link")).toContain('page=2>; rel="next"');
  expect(await statusOf("POST labels", { name: "x".repeat(51) })).toBe(422);
  expect([await statusOf("POST labels", { name: "loop" }), await statusOf("GET labels/loop")]).toEqual([201, 200]);
  await gh.as("Copilot").openIssue({ title: "Bug" });
  const react = () => statusOf("POST issues/1/reactions", { content: "eyes" });
  expect([await react(), await react()]).toEqual([201, 200]);
  expect((await api.rest("GET collaborators/mallory/permission")).data.permission).toBe("read");
  expect(await statusOf("GET collaborators/Copilot/permission")).toBe(404);
});

test("a dispatch needs the workflow and declared inputs, and queues a run that can be cancelled", async () => {
  const route = "POST actions/workflows/untilgreen.yml/dispatches";
  expect(await statusOf("POST actions/workflows/none.yml/dispatches", { ref: "main" })).toBe(404);
  expect(await statusOf(route, { ref: "main", inputs: { other: "1" } })).toBe(422);
  const { data } = await api.rest(route, { ref: "main", inputs: { number: "7" }, return_run_details: true });
  const { workflow_runs } = (await api.rest("GET actions/workflows/untilgreen.yml/runs?status=queued")).data;
  expect(workflow_runs).toMatchObject([{ id: data.workflow_run_id, display_title: "loop #7" }]);
  const cancel = () => statusOf(`POST actions/runs/${data.workflow_run_id}/cancel`);
  expect([await cancel(), await cancel()]).toEqual([202, 409]);
});

test("a failed CI job's log can be downloaded", async () => {
  const sha = gh.git("rev-parse", "main");
  gh.finishCi({ sha, workflow: "CI", jobs: [{ name: "test", conclusion: "failure", log: "boom\n" }] });
  const [run] = (await api.rest(`GET actions/runs?head_sha=${sha}`)).data.workflow_runs;
  const [job] = (await api.rest(`GET actions/runs/${run.id}/jobs`)).data.jobs;
  expect((await api.rest(`GET actions/jobs/${job.id}/logs`)).data).toMatch(/^\S+Z boom\n$/);
});

test("rate limits and lost answers come on demand", async () => {
  await gh.as("alice").openIssue({ title: "Bug" });
  gh.rateLimit({ kind: "secondary", seconds: 5 });
  gh.rateLimit({ kind: "primary" });
  expect((await api.rest("GET issues/1")).headers.get("retry-after")).toBe("5");
  expect((await api.graphql("{ viewer { login } }")).errors[0].type).toBe("RATE_LIMITED");
  const stop = gh.intercept(() => ({ status: 502 }));
  expect(await statusOf("POST issues/1/comments", { body: "never made" })).toBe(502);
  stop();
  gh.intercept(({ method }) => (method === "POST" ? { reset: true, after: true } : undefined));
  await expect(api.rest("POST issues/1/comments", { body: "made" })).rejects.toThrow();
  expect((await api.rest("GET issues/1/comments")).data).toMatchObject([{ body: "made" }]);
});

test("GraphQL shows edits, threads, checks, conflicts, bots and deleted users", async () => {
  const alice = gh.as("alice");
  const sha = await alice.push("fix", { "a.txt": "uno\ntwo\n" });
  const number = await gh.as("renovate[bot]").openPull({ head: "fix", title: "Fix", body: "v1", draft: true });
  await alice.editIssue(number, { title: "Fix it", body: "v2" });
  await gh.as("bob").comment(number, "gone");
  gh.deleteUser("bob");
  await alice.review(number, { state: "changes_requested", comments: [{ path: "a.txt", line: 1, body: "why?" }] });
  await alice.push("main", { "a.txt": "eins\ntwo\n" });
  gh.finishCi({ sha, workflow: "CI", jobs: [{ name: "test", conclusion: "failure" }] });
  const change = `mutation($thread: ID!, $pull: ID!) {
    addPullRequestReviewThreadReply(input: {pullRequestReviewThreadId: $thread, body: "done"}) { comment { id } }
    resolveReviewThread(input: {threadId: $thread}) { thread { isResolved } }
    markPullRequestReadyForReview(input: {pullRequestId: $pull}) { pullRequest { isDraft } }
    convertPullRequestToDraft(input: {pullRequestId: $pull}) { pullRequest { isDraft } } }`;
  const ids = { thread: gh.threads(number)[0]?.id, pull: (await api.rest("GET pulls/1")).data.node_id };
  expect((await client(gh, gh.actionsToken({})).graphql(change, ids)).errors[0].type).toBe("FORBIDDEN");
  expect((await api.graphql(change, ids)).errors).toBeUndefined();
  const { data } = await api.graphql(`{ repository(owner: "acme", name: "demo") { pullRequest(number: 1) {
    mergeable author { __typename login } userContentEdits(first: 9) { nodes { diff } }
    timelineItems(first: 1, itemTypes: [ISSUE_COMMENT, PULL_REQUEST_REVIEW]) {
      pageInfo { hasNextPage } nodes { ... on IssueComment { body author { login } } } }
    reviewThreads(first: 9) { nodes { isResolved line comments(first: 9) { nodes { viewerDidAuthor } } } }
    commits(last: 1) { nodes { commit { statusCheckRollup { contexts(first: 9) { nodes {
      ... on CheckRun { conclusion checkSuite { workflowRun { workflow { name } } } } } } } } } } } } }`);
  const { commits, ...shown } = data.repository.pullRequest;
  expect(shown).toEqual({
    mergeable: "CONFLICTING",
    author: { __typename: "Bot", login: "renovate" },
    userContentEdits: { nodes: [{ diff: "v2" }, { diff: "v1" }] },
    timelineItems: { pageInfo: { hasNextPage: true }, nodes: [{ body: "gone", author: null }] },
    reviewThreads: {
      nodes: [
        { isResolved: true, line: 1, comments: { nodes: [{ viewerDidAuthor: false }, { viewerDidAuthor: true }] } },
      ],
    },
  });
  expect(commits.nodes[0].commit.statusCheckRollup.contexts.nodes).toEqual([
    { conclusion: "FAILURE", checkSuite: { workflowRun: { workflow: { name: "CI" } } } },
  ]);
  await api.graphql('{ repository(owner: "acme", name: "demo") { pullRequests(first: 101) { totalCount } } }');
  expect(gh.problems.splice(0)).toEqual([expect.stringContaining("limit of 100")]);
});
