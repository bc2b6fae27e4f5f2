#!/usr/bin/env node
import { CommanderError } from "commander";
import { unfinishedRound } from "../ledger/queries.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import { oneLine } from "../model/text.ts";
import { taskOfBranch, withProject } from "../phases/local-project.ts";
import { program } from "./program.ts";

// A reader that has gone, such as `head`, is no reason to stop a round.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

/** Set by the commands that commit. */
let working: { directory?: string } | undefined;

async function whereWorkIs(directory: string | undefined): Promise<string> {
  const { ledger } = await withProject(directory, ({ repo }) => taskOfBranch(repo));
  if (!unfinishedRound(ledger)) return "";
  return `The commits so far are on the branch ${ledger.task.branch}. Once that is mended, "untilgreen resume" goes on.\n`;
}

program()
  .hook("preAction", (_, command) => {
    if (["run", "resume"].includes(command.name())) working = command.optsWithGlobals();
  })
  .parseAsync()
  .catch(async (error) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    process.stderr.write(`untilgreen: ${oneLine(messageOf(error), 2000)}\n`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
    if (working && !(error instanceof UsageError))
      process.stderr.write(await whereWorkIs(working.directory).catch(() => ""));
  });
