// What untilgreen believes about GitHub without having seen it there. The stand-in is built on the same beliefs, so only
// a run on github.com can show that one is wrong.

export interface Belief {
  claim: string;
  /** The file to correct if the belief is wrong. */
  usedIn: string;
  /** Why there is no probe for it. */
  whyNotTried?: string;
}

export const BELIEFS = {
  "pull-setting": {
    claim: 'With the setting off, a job that opens a pull request gets 403, "not permitted to create or approve".',
    usedIn: "src/task/github/explain-refusal.ts",
  },
  "workflow-edit": {
    claim: "A job cannot push an edited workflow file, and we recognise the words of the refusal.",
    usedIn: "src/git/refusal.ts",
  },
  "behind-branch": {
    claim: "A job cannot push a branch that is only behind the default branch on a workflow file.",
    usedIn: "src/task/github/branch/move-branch.ts",
  },
  "behind-custom-ref": {
    claim: "A job cannot push such a commit to a custom ref either.",
    usedIn: "src/git/packed-work.ts",
  },
  "merge-cures": {
    claim: "A job can push that branch once the default branch is merged into it.",
    usedIn: "src/task/github/branch/move-branch.ts",
  },
  "day-ref": {
    claim: "A job can push to refs/untilgreen-spend/day, and replace its commit with an unrelated one.",
    usedIn: "src/task/github/day-on-github.ts",
  },
  lease: {
    claim: "Of several pushes with the same lease on a custom ref, exactly one wins.",
    usedIn: "src/ledger/remote-store.ts",
  },
  "custom-ref-unlisted": {
    claim: "A custom ref stays out of the list of branches.",
    usedIn: "src/git/own-refs.ts",
  },
  "custom-ref-silent": {
    claim: "A push to a custom ref starts no workflow.",
    usedIn: "src/git/own-refs.ts",
  },
  "activity-permission": {
    claim: "A job with only contents: read can list the repository's activity.",
    usedIn: "src/github/lookups.ts",
  },
  "activity-delay": {
    claim: "A push is in the repository's activity within 10 s, which is sooner than a job starts.",
    usedIn: "src/github/lookups.ts",
  },
  "permissions-present": {
    claim: "Our requests that test a token's permissions find none missing when it has them all.",
    usedIn: "src/github/permissions.ts",
  },
  "permissions-missing": {
    claim: "Those requests find each permission that a token lacks.",
    usedIn: "src/github/permissions.ts",
  },
  "own-login": {
    claim: "GraphQL names github-actions as the viewer of a job's token.",
    usedIn: "src/github/permissions.ts",
  },
  "summary-size": {
    claim: "A check run's summary may have 65,535 bytes, and no more even if it has fewer characters.",
    usedIn: "src/report/parts.ts",
  },
  "check-run-update": {
    claim: "A later workflow run cannot complete a check run that an earlier one created.",
    usedIn: "src/github/checks.ts",
  },
  "status-emoji": {
    claim: "A commit status with an emoji in its description is refused.",
    usedIn: "src/github/checks.ts",
  },
  "signed-commit": {
    claim: "A commit that a job creates through the API without an author is signed, and keeps its tree.",
    usedIn: "src/github/signed-commit.ts",
  },
  "draft-allowed": {
    claim: "With our workflow's permissions, a job can turn a pull request into a draft and back.",
    usedIn: "src/github/pulls.ts",
  },
  "draft-needs-contents": {
    claim: "Without contents: write, a job cannot turn a pull request into a draft.",
    usedIn: "src/github/pulls.ts",
  },
  "dispatch-missing": {
    claim: "Dispatching a workflow that the default branch lacks is answered with 404 or 422.",
    usedIn: "src/github/workflow.ts",
  },
  "cancel-ended": {
    claim: "Cancelling a run that has ended is answered with 409.",
    usedIn: "src/github/workflow.ts",
  },
  "review-events": {
    claim: "A review with two inline comments sends one review event and two comment events.",
    usedIn: "src/task/github/requests/reviews.ts",
  },
  "review-payload": {
    claim: "A review's event lacks the text of its inline comments.",
    usedIn: "src/app/handlers.ts",
  },
  "reply-event": {
    claim: "A lone reply in a review thread sends a review event too.",
    usedIn: "src/task/github/requests/reviews.ts",
  },
  attachments: {
    claim: "A job can download an issue's image from the signed address in its rendered body.",
    usedIn: "src/github/attachments.ts",
  },
  "attachments-expire": {
    claim: "The signed address of an image expires in minutes.",
    usedIn: "src/github/attachments.ts",
    whyNotTried: "We download each image as soon as we have its address, so no lifetime would change the result.",
  },
  "push-protection": {
    claim: "Push protection scans custom refs too, and names the commit, path and line of each secret.",
    usedIn: "src/ledger/blocked-secrets.ts",
    whyNotTried: "The probe would have to push something that GitHub takes for a real credential.",
  },
  "workflow-timeout": {
    claim: 'A push that is refused with "Unable to determine if workflow can be created or updated" works on a retry.',
    usedIn: "src/git/refusal.ts",
    whyNotTried: "That refusal comes from a timeout inside GitHub, which we cannot cause.",
  },
  "foreign-pulls": {
    claim: "A workflow run can list a pull request of another repository.",
    usedIn: "src/github/ci.ts",
    whyNotTried: "It needs a fork under a second account, and the token reaches only the scratch repository.",
  },
  "mention-in-code": {
    claim: "A mention inside code notifies nobody.",
    usedIn: "src/report/inert-markdown.ts",
    whyNotTried: "It needs a second account, whose notifications the probe could read.",
  },
  mermaid: {
    claim: "GitHub draws Mermaid charts in comments and step summaries, but perhaps not in a check run.",
    usedIn: "src/report/bar-chart.ts",
    whyNotTried: "The browser draws Mermaid, so the API cannot show whether it does.",
  },
} satisfies Record<string, Belief>;

export type BeliefId = keyof typeof BELIEFS;
