#!/usr/bin/env node
import { CommanderError } from "commander";
import { messageOf, UsageError } from "../model/errors.ts";
import { oneLine } from "../text/format.ts";
import { program } from "./program.ts";
import { canRedraw, ERASE } from "./progress/redraw.ts";

// Ignore EPIPE: a round must go on when the reader of its output, such as `head`, has exited.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

program()
  .parseAsync()
  .catch((error) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    // The error may come while a round's live view is on the screen.
    if (canRedraw(process.stderr)) process.stderr.write(ERASE);
    process.stderr.write(`untilgreen: ${oneLine(messageOf(error), 2000)}\n`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  });
