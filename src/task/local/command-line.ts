import * as shlex from "shlex";
import type { LocalRun } from "./project.ts";

/** How the person called us. A command that we print must work from the same shell. */
export interface Invocation {
  /** The folder that they named with -C, if any. */
  namedFolder?: string;
}

export type InvokedRun = LocalRun & Invocation;

export function gitCommand({ namedFolder }: Invocation, ...args: string[]): string {
  return `git ${shlex.join([...folderOption(namedFolder), ...args])}`;
}

/** It always names the task, so that it means the same after the person has switched branches. */
export function taskCommand({ namedFolder }: Invocation, id: string, ...args: string[]): string {
  return `untilgreen ${shlex.join([...args, "--task", id, ...folderOption(namedFolder)])}`;
}

const folderOption = (folder: string | undefined) => (folder === undefined ? [] : ["-C", folder]);
