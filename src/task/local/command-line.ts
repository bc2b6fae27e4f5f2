import * as shlex from "shlex";
import type { LocalProject } from "./project.ts";

// Commands that we print for a person to paste. Each must work from the shell in which they called us.

type Invocation = Pick<LocalProject, "namedFolder">;

export function gitCommand({ namedFolder }: Invocation, ...args: string[]): string {
  return `git ${shlex.join([...folderOption(namedFolder), ...args])}`;
}

/** It always names the task, so that it means the same after the person has switched branches. */
export function taskCommand({ namedFolder }: Invocation, id: string, ...args: string[]): string {
  return `untilgreen ${shlex.join([...args, "--task", id, ...folderOption(namedFolder)])}`;
}

const folderOption = (folder: string | undefined) => (folder === undefined ? [] : ["-C", folder]);
