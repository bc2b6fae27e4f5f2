import type { Octokit } from "octokit";
import type { Context, Probot } from "probot";
import { acknowledge } from "../github/comments.ts";
import { isWriter } from "../github/permissions.ts";
import { WORKFLOW_FILE } from "../github/workflow.ts";
import { messageOf } from "../model/errors.ts";
import { commandOfLabel, commandsIn } from "../task/github/requests/commands.ts";
import { isListed } from "../task/github/requests/requests.ts";
import { onCiEnd, onNewHead, onOwnRunEnd } from "./changes.ts";
import type { InFlight } from "./in-flight.ts";
import { pressOf, recordPress } from "./round-check.ts";
import { isFork, numberInTitle, Tasks } from "./tasks.ts";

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
  function handle({ id, name, octokit, log: appLog, payload }: Event, work: (tasks: Tasks) => Promise<void>) {
    const { full_name, name: repo, default_branch } = payload.repository;
    const log = appLog.child({ delivery: id, event: `${name}.${payload.action}`, repository: full_name });
    const github = { octokit: octokit as Octokit, repo: { owner: full_name.slice(0, full_name.indexOf("/")), repo } };
    return inFlight.run(log, () => work(new Tasks(github, log, default_branch)));
  }

  /** Handles the event only if its sender is a writer or a listed bot. */
  async function handleCommand(event: Event, work: (tasks: Tasks) => Promise<void>): Promise<void> {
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
    const { number, state } = "issue" in payload ? payload.issue : payload.pull_request;
    if (state === "closed" || !commandOfLabel(payload.label?.name ?? "")) return;
    await handleCommand(event, async (tasks) => {
      await tasks.dispatch(number);
      await react(tasks, number);
    });
  });

  app.on("issue_comment.created", async (event) => {
    const { issue, comment } = event.payload;
    const commands = commandsIn(comment.body);
    if (commands.length === 0) return;
    await handleCommand(event, async (tasks) => {
      const stops = commands.some(({ verb }) => verb === "stop");
      const ledger = stops ? await tasks.ledgerOfNumber(issue.number) : undefined;
      // If this stop was delivered late and is already handled, it must not cancel a newer round.
      if (ledger && !ledger.handled.includes(comment.node_id)) await tasks.stop(issue.number, ledger);
      else await tasks.dispatch(issue.number);
      await react(tasks, issue.number, Number(comment.id));
    });
  });

  app.on("pull_request_review.submitted", async (event) => {
    const { pull_request: pull, review } = event.payload;
    if (pull.state === "closed" || isFork(pull)) return;
    await handleCommand(event, async (tasks) => {
      const ledger = await tasks.ledgerOfPull(pull);
      if (!ledger) return;
      const stops = commandsIn(review.body ?? "").some(({ verb }) => verb === "stop");
      // The payload does not say whether the review has inline comments, so the workflow must look at every one.
      if (stops && !ledger.handled.includes(review.node_id)) await tasks.stop(pull.number, ledger);
      else await tasks.dispatch(pull.number);
      await react(tasks, pull.number);
    });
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
    const { number } = "issue" in payload ? payload.issue : payload.pull_request;
    if (!("issue" in payload) && isFork(payload.pull_request)) return;
    await handle(event, async (tasks) => {
      const ledger = await ("issue" in payload
        ? tasks.ledgerOfIssue(number)
        : tasks.ledgerOfPull(payload.pull_request));
      if (ledger?.lease) await tasks.stop(number, ledger);
    });
  });

  app.on(["pull_request.opened", "pull_request.reopened", "pull_request.synchronize"], (event) =>
    handle(event, (tasks) => onNewHead(tasks, event.payload.pull_request)),
  );

  app.on("workflow_run.completed", async (event) => {
    const { workflow_run: run } = event.payload;
    if (run.path.split("@")[0] !== WORKFLOW_FILE) {
      const pulls = run.pull_requests.filter((pull) => pull !== null);
      await Promise.all(pulls.map(({ number }) => handle(event, (tasks) => onCiEnd(tasks, run, number))));
      return;
    }
    const number = numberInTitle(run.display_title);
    // These runs did no work: an unrelated comment's run is skipped, and a pull request event's run only dispatches.
    if (!number || run.conclusion === "skipped" || run.event.startsWith("pull_request")) return;
    await handle(event, (tasks) => onOwnRunEnd(tasks, run, number));
  });
}

/** A locked conversation refuses reactions. We only log a failure, because a retry would dispatch the command again. */
function react({ github, log }: Tasks, number: number, comment?: number): Promise<void> {
  return acknowledge(github, number, comment).catch((error) => log.warn({ cause: messageOf(error) }, "no reaction"));
}
