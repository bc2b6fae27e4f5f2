import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { PROVIDERS } from "../model/loop.ts";
import { refuseWindows } from "../process/platform.ts";

// Each command's modules are imported on demand, so that `--version` and `status` do not initialise all the others.
const workCommands = () => import("./work-commands.ts");

const taskOption = () =>
  new Option("--task <id>", "a task's id or branch (default: this branch's, or the last one started here)");

const quietOption = () => new Option("--quiet", "do not show the agent's activity");

/** The flags of both `run` and `resume` that choose the agent, the checks and the attempts. */
function withRoundOptions(command: Command): Command {
  return command
    .option("--agent <name>", PROVIDERS.join(", "))
    .option("--agent-command <command>", "any program; it gets the prompt as its last argument")
    .option("--model <model>", "the agent's model")
    .option("--check <command>", "a command that must pass (repeatable)", (next, all: string[] = []) => [...all, next])
    .option("--max-attempts <n>", "attempts in a round (default: 3)")
    .addOption(new Option("--max-iterations <n>", "another name for --max-attempts").conflicts("maxAttempts"))
    .option("--timeout-seconds <n>", "an attempt's time limit (default: 1200)")
    .addOption(quietOption());
}

function usageLine(commanderError: string): string {
  const message = commanderError.replace(/^error: /, "").replace(/\s+/g, " ");
  const takesTask = /too many arguments for '(status|discard|verify)'/.test(message);
  return `untilgreen: ${message.trim()}${takesTask ? " Name a task with --task" : ""}; see "untilgreen --help"\n`;
}

export function program(): Command {
  const root = new Command("untilgreen")
    .description("Run a coding agent until the repository's own checks pass.")
    .version(manifest.version)
    .option("-C, --directory <dir>", "the project's folder")
    .option("--json", "print the result as one JSON object")
    .option("--verbose", "log phases and transitions to stderr")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(usageLine(text)) })
    .hook("preAction", (_, command) => {
      // The app's server runs neither agents nor checks.
      if (command.name() !== "app") refuseWindows("run untilgreen in WSL, or on Linux or macOS");
    })
    .exitOverride();

  root
    .command("init")
    .description("write a loop file and the workflow for this repository")
    .option("--split", "four jobs, so that the agent's never holds a token that can write")
    .option("--app <slug>", "the workflow for your GitHub App, which does the waking")
    .addOption(new Option("--local", "no workflow, for use on this machine only").conflicts(["split", "app"]))
    .action(async (_, self) => (await import("./init/command.ts")).init(self.optsWithGlobals()));

  root
    .command("doctor")
    .description("check the set-up, and give the fix for each problem")
    .action(async (_, self) => (await import("./doctor/command.ts")).doctor(self.optsWithGlobals()));

  withRoundOptions(root.command("run"))
    .alias("loop")
    .description("start a task on a new branch, and work until the checks pass")
    .argument("[task]", "what to do, in quotes, or - to read it from stdin (default: make the checks pass)")
    .option("--loop <name>", "the loop file to use (default: fix)")
    .option("--plan <file>", "work through this plan, one item for each attempt")
    .option("--budget-usd <n>", "dollars for the whole task (default: 20)")
    .option("--sandbox <mode>", "auto, required or off (default: auto)")
    .option("--allow-dirty", "give uncommitted changes a commit of their own first")
    .option("--in-place", "work in this checkout, and not in a private copy")
    .addOption(
      new Option("--no-switch", "start from HEAD, and never touch this checkout").conflicts(["inPlace", "allowDirty"]),
    )
    .action(async (task, _, self) => (await workCommands()).run(task, self.optsWithGlobals()));

  withRoundOptions(root.command("resume"))
    .description("go on with a task, with its earlier settings unless a flag changes them")
    .argument("[feedback]", "what to change, in quotes")
    .addOption(taskOption())
    .option("--approve", "accept the changed tests, rules, shortcuts or known failures that were shown")
    .option("--budget-usd <n>", "a new budget for the whole task")
    .option("--allow-dirty", "give uncommitted changes a commit of their own first")
    .action(async (feedback, _, self) => (await workCommands()).resume(feedback, self.optsWithGlobals()));

  root
    .command("check")
    .description("run the checks alone on what is on disk, and print the verdict report")
    .argument("[name...]", "only these, with what they wait for")
    .option("--loop <name>", "the loop file to use (default: this branch's task's, or fix)")
    .option("--no-memo", "run them even if this tree has been checked")
    .option("--background", "return at once; a later check on the same tree collects the result")
    .action(async (names, _, self) => (await workCommands()).check(names, self.optsWithGlobals()));

  root
    .command("verify")
    .description("derive the verdict on a task's branch again, in a fresh checkout")
    .addOption(taskOption())
    .action(async (_, self) => (await workCommands()).verify(self.optsWithGlobals()));

  root
    .command("lint")
    .description("check every loop, and say where each part comes from")
    .action(async (_, self) => (await import("./lint/command.ts")).lint(self.optsWithGlobals()));

  root
    .command("status")
    .description("show a task")
    .addOption(taskOption())
    .action(async (_, self) => (await import("./status.ts")).status(self.optsWithGlobals()));

  root
    .command("log")
    .description("print an attempt's logs")
    .argument("[attempt]", "2, or 1.2 for round 1; 0 is the baseline (default: the last)")
    .argument("[check]", 'a check\'s name, or "agent"')
    .option("-f, --follow", "show the running round's agent as it works, until the round ends")
    .addOption(taskOption())
    .action(async (attempt, check, _, self) =>
      (await import("./log/command.ts")).log(attempt, check, self.optsWithGlobals()),
    );

  root
    .command("list")
    .description("show all tasks, those that wait for you first, and what they cost")
    .option("--since <time>", "only tasks with a round since then, such as 12h, 30d, 2w or 2030-01-31")
    .option("--remote", "fetch the tasks on GitHub first")
    .option("--markdown", "print Markdown, with a chart of spend by day")
    .action(async (_, self) => (await import("./list.ts")).list(self.optsWithGlobals()));

  root
    .command("discard")
    .description("remove a local task's workspace, branch and ledger, and print how to bring it back")
    .addOption(taskOption())
    .option("--force", "even if the branch has commits that its agents did not make, and that no other branch has")
    .action(async (_, self) => (await import("./discard.ts")).discard(self.optsWithGlobals()));

  root
    .command("app")
    .description("start the GitHub App's server, from APP_ID, PRIVATE_KEY and WEBHOOK_SECRET")
    // The server is a bundle of its own, which starts when it is imported.
    .action(() => import(new URL("app.js", import.meta.url).href));

  return root;
}
