import { matcherOf } from "../../git/patterns.ts";
import type { Loop } from "../../model/loop.ts";
import { isRule, isSetting, isTest, shadowsRunner } from "./conventions.ts";
import { namedScripts } from "./named-scripts.ts";

export type Kind = "protected" | "rule" | "test" | "setting";

/**
 * Recognises the files that decide a verdict: tests, their settings and the loop's rules. The agent may change any
 * other.
 */
export interface FileClassifier {
  /** The path is from the repository's root. */
  kindOf(path: string): Kind | undefined;
}

/** `directory` is the project's folder in the repository, and `read` gives a file's reference version. */
export async function createClassifier(
  loop: Loop,
  directory: string,
  read: (path: string) => Promise<Buffer | undefined>,
  agentSettings: string[],
): Promise<FileClassifier> {
  // Where the file system ignores letter case, "MAKEFILE" is the Makefile.
  const lower = (text: string) => text.toLowerCase();
  const project = lower(directory);
  const protections = [
    // .lfsconfig decides where everybody's git-lfs sends content.
    matcherOf([".github/workflows", ".github/actions", ".lfsconfig", ...agentSettings.map(lower)], ""),
    ...[agentSettings, loop.protect, ...loop.checks.map((check) => check.heldOut ?? [])].map((globs) =>
      matcherOf(globs.map(lower), project),
    ),
  ];
  const isUsersTest = matcherOf(loop.tests.paths.map(lower), project);
  const named = new Set([...(await namedScripts(commandsOf(loop), directory, read))].map(lower));

  return {
    kindOf(path) {
      const folded = lower(path);
      const inProject = project && folded.startsWith(`${project}/`) ? path.slice(project.length + 1) : path;
      if (protections.some((covers) => covers(folded))) return "protected";
      if (isRule(inProject)) return "rule";
      if (/(^|\/)node_modules(\/|$)/.test(folded)) return "setting";
      if (isUsersTest(folded) || isTest(inProject)) return "test";
      return named.has(folded) || isSetting(inProject) || shadowsRunner(inProject) ? "setting" : undefined;
    },
  };
}

function commandsOf(loop: Loop) {
  const ofChecks = loop.checks.flatMap((check) => [check.run, check.retryRun, ...check.cases.map(({ run }) => run)]);
  return [loop.setup, loop.install?.command, loop.beforeChecks, ...ofChecks].filter((command) => command !== undefined);
}
