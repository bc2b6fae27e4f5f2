import { join } from "node:path";
import type { Command, ProjectFiles } from "../model/loop.ts";
import type { Environment } from "../process/environment.ts";
import { readStart } from "../process/read-output.ts";
import { type ReachedCommand, reachedCommands } from "./reached-commands.ts";
import type { BuildTool } from "./reports.ts";
import { mayRunTests, runnersOf } from "./runners-of.ts";

const MOST_SCRIPT_BYTES = 1 << 20;

/** What a check's command, and the scripts that it names, tell us about how to read its results. */
interface CommandTraits {
  /** Variables that make a runner say more about its tests. */
  env: Environment;
  buildTools: BuildTool[];
  /** The test runners that it may start. Undefined if it may be any. */
  runners?: string[];
  /** Whether it goes on after tests fail, as in "a || b" or a loop that retries. */
  survivesFailure: boolean;
  /** All that it runs, in order. */
  commands: ReachedCommand[];
}

/** The text of a script or a settings file. Empty if there is none. */
export function readProjectFile(folder: string, path: string): string {
  return readStart(join(folder, path), MOST_SCRIPT_BYTES) ?? "";
}

/** `folder` is where the command runs, and `env` is what it would get. */
export async function inspectCommand(command: Command, folder: string, env: Environment): Promise<CommandTraits> {
  const files: Pick<ProjectFiles, "read"> = { read: async (path) => Buffer.from(readProjectFile(folder, path)) };
  const { commands, texts } = await reachedCommands([command], files);
  const names = (pattern: RegExp) => commands.some(({ words }) => words.some((word) => pattern.test(word)));
  const scripts = texts.join("\n");
  const runners = runnersOf(commands);
  const mayStart = (runner: string) => runners?.includes(runner) ?? true;
  const flags = {
    PYTEST_ADDOPTS: mayStart("pytest") ? pytestFlags(scripts, env) : undefined,
    GOFLAGS: mayStart("go test") ? goFlags(scripts, env) : undefined,
    CTEST_OUTPUT_ON_FAILURE: mayStart("ctest") ? ctestFlag(scripts, env) : undefined,
  };
  const testCommands = commands.filter(mayRunTests);
  const isOutputUsed = testCommands.some(({ isCaptured }) => isCaptured);
  return {
    env: isOutputUsed ? {} : Object.fromEntries(Object.entries(flags).filter(([, value]) => value)),
    buildTools: [
      ...(names(/(?:^|\/)mvn[wd]?$/) ? (["maven"] as const) : []),
      ...(names(/(?:^|\/)gradlew?$/) ? (["gradle"] as const) : []),
    ],
    runners,
    commands,
    survivesFailure:
      testCommands.some(({ hasFallback }) => hasFallback) ||
      commands.some(({ words }) => /^(?:retry\b|break\b|set \+e)/.test(words.join(" "))),
  };
}

/** Lists each test in the closing summary. Unlike -rA, it does not print the output of the tests that passed. */
function pytestFlags(scripts: string, env: Environment): string | undefined {
  // Without its terminal plugin pytest refuses the flag. A script that sets the variable may do so only if it is unset.
  if (/no:terminal|PYTEST_ADDOPTS/.test(scripts) || env.PYTEST_ADDOPTS?.includes("no:terminal")) return undefined;
  return `${env.PYTEST_ADDOPTS ?? ""} -rap`.trim();
}

/** Only `go test` knows this spelling. With a plain -v, `go build` and `go run` would print more too. */
function goFlags(scripts: string, env: Environment): string | undefined {
  if (scripts.includes("GOFLAGS")) return undefined;
  return `${env.GOFLAGS || savedGoFlags(env)} -test.v=true`.trim();
}

/** Without it, ctest does not show why a test failed. */
function ctestFlag(scripts: string, env: Environment): string | undefined {
  return scripts.includes("CTEST_OUTPUT_ON_FAILURE") ? undefined : (env.CTEST_OUTPUT_ON_FAILURE ?? "1");
}

/** What `go env -w` has stored. The variable would replace it. */
function savedGoFlags({ GOENV, XDG_CONFIG_HOME, HOME = "" }: Environment): string {
  const settings = process.platform === "darwin" ? join(HOME, "Library/Application Support") : XDG_CONFIG_HOME;
  const saved = readStart(GOENV || join(settings || join(HOME, ".config"), "go/env"), MOST_SCRIPT_BYTES);
  return /^GOFLAGS=(.*)$/m.exec(saved ?? "")?.[1] ?? "";
}
