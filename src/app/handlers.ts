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
import { isFork, ledgerOfIssue, ledgerOfNumber, ledgerOfPull, numberInTitle, type Site, stop, wake } from "./tasks.ts";

type Event = Pick<Context, "id" | "name" | "octokit" | "log"> & {
  payload: {
    action: string;
    repository: { name: string; full_name: string; default_branch: string };
    sender?: { login: string; type?: string } | null;
  };
};

/**
 * The app holds no state: it authorises, acknowledges and wakes the workflow up, which works out the rest. Each handler
 * decides from the payload alone whether there is anything to do, since even a token costs a request.
 */
export function addHandlers(app: Probot, inFlight: InFlight, bots: readonly string[]): void {
  function handle({ id, name, octokit, log: appLog, payload }: Event, work: (site: Site) => Promise<void>) {
    const { full_name, name: repo, default_branch } = payload.repository;
    const log = appLog.child({ delivery: id, event: `${name}.${payload.action}`, repository: full_name });
    const github = { octokit, repo: { owner: full_name.slice(0, full_name.indexOf("/")), repo } };
    return inFlight.run(log, () => work({ github, defaultBranch: default_branch, log }));
  }

  /** Handles it only if the sender may give orders. */
  async function obey(event: Event, work: (site: Site) => Promise<void>): Promise<void> {
    const { sender } = event.payload;
    if (!sender) return;
    const actor = { login: sender.login.replace(/\[bot\]$/, ""), bot: sender.type === "Bot" };
    if (actor.bot && !isListed(actor, bots)) return;
    await handle(event, async (site) => {
      if (actor.bot || (await isWriter(site.github, actor))) await work(site);
      else site.log.info({ sender: sender.login }, "ignored, since the sender is no writer");
    });
  }

  app.on(["issues.labeled", "pull_request.labeled"], async (event) => {
    const { payload } = event;
    const { number, state } = "issue" in payload ? payload.issue : payload.pull_request;
    if (state === "closed" || !commandOfLabel(payload.label?.name ?? "")) return;
    await obey(event, async (site) => {
      await wake(site, number);
      await react(site, number);
    });
  });

  app.on("issue_comment.created", async (event) => {
    const { issue, comment } = event.payload;
    const commands = commandsIn(comment.body);
    if (commands.length === 0) return;
    await obey(event, async (site) => {
      const stops = commands.some(({ verb }) => verb === "stop");
      const ledger = stops ? await ledgerOfNumber(site, issue.number) : undefined;
      // A stop that is delivered late must not cancel the round that was asked for after it.
      if (ledger && !ledger.handled.includes(comment.node_id)) await stop(site, issue.number, ledger);
      else await wake(site, issue.number);
      await react(site, issue.number, Number(comment.id));
    });
  });

  app.on("pull_request_review.submitted", async (event) => {
    const { pull_request: pull, review } = event.payload;
    if (pull.state === "closed" || isFork(pull)) return;
    await obey(event, async (site) => {
      const ledger = await ledgerOfPull(site, pull);
      if (!ledger) return;
      const stops = commandsIn(review.body ?? "").some(({ verb }) => verb === "stop");
      // The payload does not say whether the review has inline comments, so the workflow must look at every one.
      if (stops && !ledger.handled.includes(review.node_id)) await stop(site, pull.number, ledger);
      else await wake(site, pull.number);
      await react(site, pull.number);
    });
  });

  app.on("check_run.requested_action", async (event) => {
    const { check_run, requested_action, sender } = event.payload;
    const press = pressOf(check_run, requested_action?.identifier);
    if (press && sender.type !== "Bot") await obey(event, (site) => recordPress(site, press, sender.login, event.id));
  });

  // Whoever closed it, the task is over.
  app.on(["issues.closed", "pull_request.closed"], async (event) => {
    const { payload } = event;
    const { number } = "issue" in payload ? payload.issue : payload.pull_request;
    if (!("issue" in payload) && isFork(payload.pull_request)) return;
    await handle(event, async (site) => {
      const ledger = await ("issue" in payload
        ? ledgerOfIssue(site, number)
        : ledgerOfPull(site, payload.pull_request));
      if (ledger?.lease) await stop(site, number, ledger);
    });
  });

  app.on(["pull_request.opened", "pull_request.reopened", "pull_request.synchronize"], (event) =>
    handle(event, (site) => onNewHead(site, event.payload.pull_request)),
  );

  app.on("workflow_run.completed", async (event) => {
    const { workflow_run: run } = event.payload;
    if (run.path.split("@")[0] !== WORKFLOW_FILE) {
      const pulls = run.pull_requests.filter((pull) => pull !== null);
      await Promise.all(pulls.map(({ number }) => handle(event, (site) => onCiEnd(site, run, number))));
      return;
    }
    const number = numberInTitle(run.display_title);
    // An unrelated comment leaves a skipped run, and a run for a pull request's event only relays.
    if (!number || run.conclusion === "skipped" || run.event.startsWith("pull_request")) return;
    await handle(event, (site) => onOwnRunEnd(site, run, number));
  });
}

/** A courtesy, which a locked conversation refuses. Its failure must not have the order dispatched again. */
function react({ github, log }: Site, number: number, comment?: number): Promise<void> {
  return acknowledge(github, number, comment).catch((error) => log.warn({ cause: messageOf(error) }, "no reaction"));
}
