import type { Delivery, Pull, StandIn } from "../test/stand-in/index.ts";
import { bugReport, followUp } from "./minimist-project.ts";
import { detail, heading } from "./screen.ts";

/** Runs what GitHub would run for an event, and returns the action's output `outcome`. */
export type EventHandler = (event: Delivery) => Promise<string | undefined>;

/** A maintainer labels the bug report, and then asks for a change. Returns the pull request, which has passed twice. */
export async function playTwoRounds(gh: StandIn, handle: EventHandler): Promise<Pull> {
  const alice = gh.as("alice");
  const issue = await alice.openIssue(bugReport);
  heading(`Round 1: alice puts the label "loop" on issue #${issue}, "${bugReport.title}"`);
  const pull = showPassedPull(gh, await handle(await alice.label(issue, "loop")));

  const command = `/loop ${followUp.feedback}`;
  heading(`Round 2: alice comments "${command}"`);
  showPassedPull(gh, await handle(await alice.comment(pull.number, command)));
  heading(`Round 2 passed, on the same branch and pull request #${pull.number}.`);
  return pull;
}

function showPassedPull(gh: StandIn, outcome: string | undefined): Pull {
  const [pull] = gh.pulls;
  if (pull) showPull(gh, pull);
  if (!pull || outcome !== "passed") {
    throw new Error(`The round ended as ${outcome ?? "an error"}; the action's log above says why.`);
  }
  return pull;
}

function showPull(gh: StandIn, pull: Pull): void {
  const gate = gh.statuses(pull.headSha).find(({ context }) => context === "untilgreen");
  heading(`Pull request #${pull.number}${pull.draft ? " (draft)" : ""}: ${pull.title}`);
  detail(`Branch ${pull.head}, commit status "untilgreen": ${gate?.state ?? "none"}`);
  detail(gh.git("log", "--reverse", "--format=%h %s", `${pull.base}..${pull.headSha}`).trim());
  const check = gh.checkRuns.findLast(
    ({ name, head_sha }) => name === "untilgreen / attempt" && head_sha === pull.headSha,
  );
  if (!check) return;
  heading(`Check run "${check.name}": ${check.conclusion}`);
  detail(`${check.output.title}\n\n${check.output.summary?.trim()}`);
}
