import { expect, onTestFinished, test } from "vitest";
import { appTokens } from "../../src/github/app-token.ts";
import { FAIL_FAST } from "../../src/github/client.ts";
import { hasBotComment, postComment } from "../../src/github/comments.ts";
import { connect } from "../../src/github/connect.ts";
import { ownLogin } from "../../src/github/permissions.ts";
import { rulesFor } from "../../src/github/settings.ts";
import { readTimeline } from "../../src/github/timeline.ts";
import { startStandIn } from "../stand-in/index.ts";
import { APP_CLIENT_ID } from "../stand-in/state.ts";
import { appKeys } from "../stand-in/tokens.ts";

/** The stand-in as GitHub Enterprise Server, whose REST and GraphQL addresses differ. */
async function enterpriseServer() {
  const gh = await startStandIn({ files: { "a.txt": "a\n" }, ghes: true });
  onTestFinished(() => gh.close());
  const token = gh.actionsToken();
  const server = { apiUrl: gh.apiUrl, graphqlUrl: gh.graphqlUrl, repo: { owner: "acme", repo: "demo" } };
  const connection = { ...server, token: async () => token };
  return { gh, alice: gh.as("alice"), server, connection, github: connect(connection) };
}

test("finds its comment on the second page after a lost answer, and does not post it again", async () => {
  const { gh, alice, github } = await enterpriseServer();
  const issue = await alice.openIssue({ title: "Busy" });
  for (let i = 0; i < 100; i++) await alice.comment(issue, "Chatter");
  gh.intercept(({ method }) => (method === "POST" ? { status: 502, after: true } : undefined));
  expect(await postComment(github, issue, "Done")).toBe(gh.comments(issue)[100].id);
  expect(gh.requests.map(({ method }) => method)).toEqual(["POST", "GET", "GET"]);
  expect(await hasBotComment(github, issue, "Done")).toBe(true);
  expect(await hasBotComment(github, issue, "Chatter")).toBe(false);
});

test("reads every page of a long review thread", async () => {
  const { gh, alice, github } = await enterpriseServer();
  await alice.push("topic", { "a.txt": "b\n" });
  const pull = await alice.openPull({ title: "Change", head: "topic", base: "main" });
  const bodies = Array.from({ length: 125 }, (_, index) => `Remark ${index}`);
  await alice.review(pull, { comments: [{ path: "a.txt", line: 1, body: bodies[0] }] });
  for (const body of bodies.slice(1)) await alice.replyToThread(gh.threads(pull)[0].id, body);
  const timeline = await readTimeline(github, pull);
  expect(timeline.pull?.threads.map(({ comments }) => comments.map(({ body }) => body))).toEqual([bodies]);
});

test("waits out a rate limit on GraphQL", async () => {
  const { gh, github } = await enterpriseServer();
  gh.rateLimit({ kind: "primary", seconds: 0 });
  expect(await ownLogin(github)).toBe("github-actions");
  expect(gh.requests).toHaveLength(2);
});

test.each([
  { status: 502 },
  { status: 403, headers: { "retry-after": "600" }, body: { message: "You have exceeded a secondary rate limit." } },
])("a client that fails fast does not repeat a paged request after a $status", async (answer) => {
  const { gh, connection } = await enterpriseServer();
  gh.intercept(() => answer);
  await expect(rulesFor(connect({ ...connection, ...FAIL_FAST }), "loop/1")).rejects.toHaveProperty(
    "status",
    answer.status,
  );
  expect(gh.requests).toHaveLength(1);
});

test("keeps an app's token until it is refused, and replaces it only once", async () => {
  const { server } = await enterpriseServer();
  const minted: string[] = [];
  const token = appTokens(server, { clientId: APP_CLIENT_ID, privateKey: appKeys().privateKey }, (it) =>
    minted.push(it),
  );
  const first = await token();
  expect(await token()).toBe(first);
  const second = await token(first);
  expect(second).not.toBe(first);
  expect(await token(first)).toBe(second);
  expect(minted).toEqual([first, second]);
});
