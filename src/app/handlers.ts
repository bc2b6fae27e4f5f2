import type { Octokit } from "octokit";
import type { Context, Probot } from "probot";
import { ownPulls } from "../github/ci.ts";
import { acknowledge } from "../github/comments.ts";
import { openMergeGroupGate } from "../github/merge-queue.ts";
import { isWriter } from "../github/permissions.ts";
import { WORKFLOW_FILE } from "../github/workflow.ts";
import { messageOf } from "../model/errors.ts";
import { isStateLabel } from "../model/state-labels.ts";
import { commandOfLabel, commandsIn, type LoopCommand } from "../task/github/requests/commands.ts";
import { isListed } from "../task/github/requests/our-comments.ts";
import { isFork } from "../task/github/stored-task.ts";
import { hasMarker } from "../text/markers.ts";
import { onCiEnd, onNewHead, onOwnRunEnd } from "./changes.ts";
import type { InFlight } from "./in-flight.ts";
import { pressOf, recordPress } from "./round-check.ts";
import { numberInTitle, Tasks } from "./tasks.ts";

type Event = Pick<Context, "id" | "name" | "log"> & {
  /** It has the plugins of `Octokit` (see main.ts), which Probot's type for it does not show. */
  octokit: unknown;
  payload: {
    action: string;
    repository: { name: string; full_name: string; default_branch: string };
    sender?: { login: string; type?: string } | null;
  };
};

/**
 * The app holds no state. It authorises the sender, acknowledges the command and dispatches the workflow, which does
 * the rest. Each handler first decides from the payload whether to act, because even getting a token costs a request.
 */
export function addHandlers(app: Probot, inFlight: InFlight, bots: readonly string[]): void {
  function handle({ id, name, octokit, log: appLog, payload }: Event, work: (tasks: Tasks) => Promise<unknown>) {
    const { full_name, name: repo, default_branch } = payload.repository;
    const log = appLog.child({ delivery: id, event: `${name}.${payload.action}`, repository: full_name });
    const github = { octokit: octokit as Octokit, repo: { owner: full_name.slice(0, full_name.indexOf("/")), repo } };
    return inFlight.run(log, () => work(new Tasks(github, log, default_branch)));
  }

  /** Handles the event only if its sender is a writer or a listed bot. */
  async function handleCommand(event: Event, work: (tasks: Tasks) => Promise<unknown>): Promise<void> {
    const { sender } = event.payload;
    if (!sender) return;
    const actor = { login: sender.login.replace(/\[bot\]$/, ""), bot: sender.type === "Bot" };
    if (actor.bot && !isListed(actor, bots)) return;
    await handle(event, async (tasks) => {
      if (actor.bot || (await isWriter(tasks.github, actor))) await work(tasks);
      else tasks.log.info({ sender: sender.login }, "ignored, since the sender is no writer");
    });
  }

  app.on(["issues.labeled", "pull_request.labeled"], async (event) => {
    const { payload } = event;
    const { number } = "issue" in payload ? payload.issue : payload.pull_request;
    if (!commandOfLabel(payload.label?.name ?? "")) return;
    await handleCommand(event, async (tasks) => {
      if (await tasks.dispatch(number)) await react(tasks, number);
    });
  });

  app.on("issue_comment.created", async (event) => {
    const { issue, comment } = event.payload;
    const commands = commandsIn(comment.body);
    if (commands.length === 0) {
      // The workflow decides whether this answers a question. Nothing may come of it, so it gets no reaction.
      const isByPerson = comment.user?.type !== "Bot" && !hasMarker(comment.body);
      if (isByPerson && issue.labels?.some(({ name }) => isStateLabel(name, ["waiting"])))
        await handleCommand(event, (tasks) => tasks.dispatch(issue.number));
      return;
    }
    await handleCommand(event, async (tasks) => {
      if (await passOn(tasks, issue.number, commands, comment.node_id))
        await react(tasks, issue.number, Number(comment.id));
    });
  });

  app.on("pull_request_review.submitted", async (event) => {
    const { pull_request: pull, review } = event.payload;
    const commands = commandsIn(review.body ?? "");
    if ((pull.state === "closed" && commands.length === 0) || isFork(pull)) return;
    await handleCommand(event, async (tasks) => {
      // The payload does not say whether the review has inline comments, so the workflow must look at every one.
      if (commands.length === 0 && !(await tasks.ledgerOfPull(pull))) return;
      if (!(await passOn(tasks, pull.number, commands, review.node_id))) return;
      if (commands.length > 0 || review.state !== "approved") await react(tasks, pull.number);
    });
  });

  // On a task's pull request, the review event above has dispatched already. This handler lets a command in a thread
  // start a new task. It cancels no run for a stop, because it cannot tell whether that stop has been handled.
  app.on("pull_request_review_comment.created", async (event) => {
    const { pull_request: pull, comment } = event.payload;
    if (!isFork(pull) && !hasMarker(comment.body) && commandsIn(comment.body).length > 0)
      await handleCommand(event, (tasks) => tasks.dispatch(pull.number));
  });

  app.on("check_run.requested_action", async (event) => {
    const { check_run, requested_action, sender } = event.payload;
    const press = pressOf(check_run, requested_action?.identifier);
    if (press && sender.type !== "Bot")
      await handleCommand(event, (tasks) => recordPress(tasks, press, sender.login, event.id));
  });

  // Closing ends the task, so the sender needs no permission check.
  app.on(["issues.closed", "pull_request.closed"], async (event) => {
    const { payload } = event;
    const { number, labels = [] } = "issue" in payload ? payload.issue : payload.pull_request;
    const hasState = labels.some((label) => isStateLabel(label?.name ?? ""));
    if (!("issue" in payload) && isFork(payload.pull_request)) return;
    await handle(event, async (tasks) => {
      const ledger = await ("issue" in payload
        ? tasks.ledgerOfIssue(number)
        : tasks.ledgerOfPull(payload.pull_request));
      // Anyone can open a pull request from the task's branch, and closing that must not cancel the task's run.
      if (!("issue" in payload) && ledger?.published.pull !== number) return;
      // With no run to cancel, the workflow still has the state labels to remove, and a merge to record.
      const isMerged = "pull_request" in payload && payload.pull_request.merged;
      if (ledger && (ledger.lease || hasState || isMerged)) await tasks.stop(number, ledger);
    });
  });

  app.on(["pull_request.opened", "pull_request.reopened", "pull_request.synchronize"], (event) =>
    handle(event, (tasks) => onNewHead(tasks, event.payload.pull_request, event.payload.action === "reopened")),
  );

  app.on("merge_group.checks_requested", async ({ id, name, octokit, log, payload }) => {
    // GitHub's schema makes the repository optional for this event.
    const { action, repository, merge_group: group } = payload;
    if (!repository) return;
    const event = { id, name, octokit, log, payload: { action, repository } };
    await handle(event, ({ github }) => openMergeGroupGate(github, group.head_sha));
  });

  app.on("workflow_run.completed", async (event) => {
    const { workflow_run: run, repository } = event.payload;
    if (run.path.split("@")[0] !== WORKFLOW_FILE) {
      const pulls = ownPulls(run.pull_requests, repository.id);
      await Promise.all(pulls.map(({ number }) => handle(event, (tasks) => onCiEnd(tasks, run, number))));
      return;
    }
    const number = numberInTitle(run.display_title);
    // These runs did no work: an unrelated comment's run is skipped, and a pull request event's run only dispatches.
    if (!number || run.conclusion === "skipped" || run.event.startsWith("pull_request")) return;
    await handle(event, (tasks) => onOwnRunEnd(tasks, run, number));
  });
}

/** Dispatches the workflow for the commands of the comment or review `id`. A stop first cancels the running round. */
async function passOn(tasks: Tasks, number: number, commands: readonly LoopCommand[], id: string): Promise<boolean> {
  const ledger = commands.some(({ verb }) => verb === "stop") ? await tasks.ledgerOfNumber(number) : undefined;
  // If this stop was delivered late and is already handled, it must not cancel a newer round.
  if (ledger && !ledger.handled.includes(id)) return tasks.stop(number, ledger);
  return tasks.dispatch(number);
}

/** A locked conversation refuses reactions. We only log a failure, because a retry would dispatch the command again. */
function react({ github, log }: Tasks, number: number, comment?: number): Promise<void> {
  return acknowledge(github, number, comment).catch((error) => log.warn({ cause: messageOf(error) }, "no reaction"));
}
