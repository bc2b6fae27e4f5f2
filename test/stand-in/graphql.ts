import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { buildClientSchema, type GraphQLFieldResolver, type GraphQLSchema, graphql } from "graphql";
import { replyToThread, resolveThread, setDraft } from "./conversation.ts";
import { ok, type Reply, type Request } from "./exchange.ts";
import { connection } from "./graphql-connection.ts";
import { Nodes, pullState } from "./graphql-nodes.ts";
import type { Issue, Pull, Token } from "./records.ts";
import { found, Refusal } from "./refusal.ts";
import type { Json } from "./schemas.ts";
import { FULL_NAME, REPO, type State } from "./state.ts";
import { demand } from "./tokens.ts";
import { issueNodeId } from "./views.ts";

const ERROR_TYPES: Record<number, string> = { 403: "FORBIDDEN", 404: "NOT_FOUND", 422: "UNPROCESSABLE" };

let built: GraphQLSchema | undefined;

function githubSchema(): GraphQLSchema {
  if (built) return built;
  // Importing the package would build the schema a second time, for its own validator.
  const folders = createRequire(import.meta.url).resolve.paths("@octokit/graphql-schema") ?? [];
  const entry = folders.map((folder) => join(folder, "@octokit/graphql-schema/schema.json")).find(existsSync);
  const introspection = JSON.parse(readFileSync(entry ?? "@octokit/graphql-schema is not installed", "utf8"));
  built = buildClientSchema(introspection.data ?? introspection, { assumeValid: true });
  return built;
}

const fieldResolver: GraphQLFieldResolver<Json, unknown> = (source, args, context, info) => {
  const field = source[info.fieldName];
  if (field === undefined) throw new Error(`${info.parentType.name}.${info.fieldName} is not implemented`);
  return typeof field === "function" ? field(args, context, info) : field;
};

function queries(state: State, token: Token, nodes: Nodes) {
  const byNumber = (kind: string, candidates: Issue[]) => (args: Json) => {
    const issue = candidates.find(({ number }) => number === args.number);
    if (!issue) throw new Refusal(404, `Could not resolve to ${kind} with the number of ${args.number}.`);
    return nodes.issue(issue);
  };
  const pulls = ({ headRefName, baseRefName, states, orderBy }: Json): Pull[] => {
    if (orderBy && orderBy.field !== "CREATED_AT") throw new Error(`ordering by ${orderBy.field} is not implemented`);
    const matching = state.pulls
      .filter((pull) => pull.head === (headRefName ?? pull.head) && pull.base === (baseRefName ?? pull.base))
      .filter((pull) => !states || states.includes(pullState(pull)));
    return orderBy?.direction === "DESC" ? matching.reverse() : matching;
  };
  const byId = (id: string) => {
    const node = nodes.byId(id);
    if (!node) throw new Refusal(404, `Could not resolve to a node with the global id of '${id}'`);
    return node;
  };
  const repository = {
    id: "R_1",
    name: REPO,
    nameWithOwner: FULL_NAME,
    url: `${state.url}/${FULL_NAME}`,
    isPrivate: state.settings.private,
    defaultBranchRef() {
      demand(token, "contents:read");
      return { name: state.defaultBranch, target: () => nodes.commit(found(state.repository.commitOf("HEAD"))) };
    },
    mergeQueue: ({ branch = state.defaultBranch }: Json) =>
      state.settings.mergeQueue && branch === state.defaultBranch ? { id: "MQ_1" } : null,
    issue: byNumber("an Issue", state.issues),
    pullRequest: byNumber("a PullRequest", state.pulls),
    issueOrPullRequest: byNumber("an issue or pull request", state.issuesAndPulls()),
    pullRequests: connection(pulls, (pull) => nodes.issue(pull), ["headRefName", "baseRefName", "states", "orderBy"]),
  };
  return {
    // Unlike an author, the viewer keeps its "[bot]".
    viewer: { ...nodes.actor(token.login), login: token.login },
    repository({ owner, name }: Json) {
      if (`${owner}/${name}` === FULL_NAME) return repository;
      throw new Refusal(404, `Could not resolve to a Repository with the name '${owner}/${name}'.`);
    },
    node: ({ id }: Json) => byId(id),
    nodes({ ids }: Json) {
      if (ids.length > 100) throw new Refusal(400, "You may not provide more than 100 node ids.");
      // One promise for each id, so that an unknown id is a null and an error beside the other nodes.
      return ids.map(async (id: string) => byId(id));
    },
  };
}

function mutations(state: State, token: Token, nodes: Nodes) {
  const mutation = (needs: string[], change: (input: Json) => object) => (args: Json) => {
    for (const need of needs) demand(token, need);
    return { clientMutationId: args.input.clientMutationId ?? null, ...change(args.input) };
  };
  const both = ["pull_requests:write", "contents:write"];
  const draft = (to: boolean) =>
    mutation(both, ({ pullRequestId }) => {
      const pull = found(state.pulls.find((it) => issueNodeId(it) === pullRequestId));
      setDraft(state, token, pull, to);
      return { pullRequest: nodes.issue(pull) };
    });
  return {
    markPullRequestReadyForReview: draft(false),
    convertPullRequestToDraft: draft(true),
    addPullRequestReviewThreadReply: mutation(["pull_requests:write"], ({ pullRequestReviewThreadId, body }) => ({
      comment: nodes.byId(replyToThread(state, token, pullRequestReviewThreadId, body).payload.comment.node_id),
    })),
    resolveReviewThread: mutation(both, ({ threadId }) => {
      resolveThread(state, token, threadId);
      return { thread: nodes.byId(threadId) };
    }),
  };
}

export async function answerGraphql(state: State, { token, body }: Request): Promise<Reply> {
  if (!token || token.kind === "jwt") throw new Refusal(401, "Bad credentials");
  const nodes = new Nodes(state, token);
  const result = await graphql({
    schema: githubSchema(),
    source: body?.query ?? "",
    variableValues: body?.variables,
    operationName: body?.operationName,
    rootValue: { ...queries(state, token, nodes), ...mutations(state, token, nodes) },
    fieldResolver,
  });
  const errors = result.errors?.map((error) => {
    const type = error.originalError instanceof Refusal ? ERROR_TYPES[error.originalError.status] : undefined;
    if (!type) state.problems.push(`GraphQL: ${error.message}`);
    return { type, ...error.toJSON() };
  });
  return ok({ data: result.data, errors });
}
