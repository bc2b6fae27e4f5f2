import { createOnce, type GitHub, NO_RESEND } from "./client.ts";

const REPLY = `mutation ($id: ID!, $body: String!) {
  addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $id, body: $body }) { clientMutationId } }`;
const LAST_COMMENTS = `query ($id: ID!) { node(id: $id) { ... on PullRequestReviewThread { comments(last: 20) { nodes { body } } } } }`;

type LastComments = { node: { comments: { nodes: { body: string }[] } } | null };

export async function replyToThread({ octokit }: GitHub, id: string, body: string): Promise<void> {
  const find = async () => {
    const { node } = await octokit.graphql<LastComments>(LAST_COMMENTS, { id });
    return node?.comments.nodes.find((comment) => comment.body === body);
  };
  await createOnce<unknown>(() => octokit.graphql(REPLY, { id, body, ...NO_RESEND }), find);
}
