import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Agent } from "../agents/find-agent.ts";
import { prepareLoopDir, WHOLE_PROMPT } from "../agents/loop-dir.ts";
import { assemblePrompt } from "../agents/prompt.ts";
import instructions from "../agents/review-instructions.md";
import { reviewVerdictIn } from "../agents/review-verdict.ts";
import type { AgentRun } from "../agents/run-agent.ts";
import { diffOf } from "../git/history.ts";
import type { CheckResult, Confirmation, Round } from "../ledger/format.ts";
import { attemptId, baseOf, logPath } from "../ledger/queries.ts";
import { count, oneLine, shorten } from "../text/format.ts";
import { launch } from "./agent-turn.ts";
import { keepTree, type RoundContext } from "./context.ts";
import { feedbackOf } from "./prompt.ts";

/** A second agent's verdict on work that passed. Anything but a well-formed one is an error, never approval. */
export async function review(
  context: RoundContext,
  reviewer: Agent,
  attempt: number,
  confirmation: Confirmation,
): Promise<CheckResult> {
  const { store, round, repo, loop, folders, secrets, emit } = context;
  const { ledger } = store;
  const sections = [
    { title: "What to look at in particular", text: loop.review?.prompt ?? "" },
    { title: "Task", text: ledger.task.text || "Make the checks pass." },
    { title: "Goal", text: loop.goal ?? "" },
    { title: "Feedback from people", text: feedbackOf(ledger.rounds) },
    {
      title: "New suppressions",
      text: confirmation.suppressions.map(({ path, line, message }) => `${path}:${line}: ${message}`).join("\n"),
    },
    { title: "The change", text: await diffOf(repo, baseOf(ledger), ledger.head, 5) },
  ];
  const prompt = assemblePrompt(instructions, sections, join(folders.loop, WHOLE_PROMPT));
  prepareLoopDir(folders.loop, prompt, undefined, []);

  await emit({ kind: "check-started", name: "review" });
  const spend: Round["reviews"][number] = { costUsd: null, tokens: null };
  round.reviews.push(spend);
  // On record before it starts, so that a crash shows as an unknown cost and not as none.
  await store.save("Review started");
  const run = await launch(context, "reviewer", reviewer, prompt, attempt);
  Object.assign(spend, { costUsd: run.costUsd, tokens: run.tokens });
  store.attach(logPath(attemptId(round, { number: attempt }), "review"), secrets.mask(run.message || run.log));
  const wrote = await undoEdits(context);
  context.signal.throwIfAborted();

  const judged = wrote ? erred(`files changed during the review, and were put back (kept as ${wrote})`) : judge(run);
  const result = {
    name: "review",
    required: true,
    durationMs: run.durationMs,
    ...judged,
    excerpt: judged.excerpt && secrets.mask(judged.excerpt),
  };
  await emit({ kind: "check-ended", ...result });
  return result;
}

type Judged = Omit<CheckResult, "name" | "required" | "durationMs">;

const erred = (note: string): Judged => ({ verdict: "error", note: oneLine(note) });

function judge(run: AgentRun): Judged {
  if (run.unavailable) return erred(run.unavailable.detail);
  const verdict = run.ending === "finished" ? reviewVerdictIn(run.message) : undefined;
  if (!verdict) return erred('the reviewer did not end with {"approved": ..., "issues": [...]}');
  if (verdict.approved) return { verdict: "passed" };
  const excerpt = shorten(verdict.issues.map((issue) => `- ${issue}`).join("\n"), 3700);
  const signature = createHash("sha256").update(excerpt).digest("hex").slice(0, 16);
  return {
    verdict: "failed",
    note: count(verdict.issues.length, "issue"),
    failures: verdict.issues.length,
    excerpt,
    signature,
  };
}

/** Returns where the edits are kept, if there were any. */
async function undoEdits(context: RoundContext): Promise<string | undefined> {
  const {
    workTree,
    repo,
    store: { ledger },
  } = context;
  await repo.objects.updateRefs([{ ref: `refs/heads/${ledger.task.branch}`, to: ledger.head }]);
  await workTree.attach(ledger.task.branch);
  const { tree } = await workTree.snapshot();
  if (tree === (await repo.objects.treeId(ledger.head))) return undefined;
  const kept = await keepTree(context, tree);
  await workTree.moveTo(ledger.head);
  await workTree.attach(ledger.task.branch);
  return kept;
}
