import { join } from "node:path";
import type { SimpleCommand } from "../guard/file-kinds/shell-words.ts";
import type { Command, ProjectFiles } from "../model/loop.ts";
import type { Environment } from "../process/environment.ts";
import { readStart } from "../process/read-output.ts";
import { reachedCommands } from "./reached-commands.ts";
import type { BuildTool } from "./reports.ts";

const MOST_SCRIPT_BYTES = 1 << 20;

/** What a check's command, and the scripts that it names, tell us about how to read its results. */
export interface CommandTraits {
  /** Variables that make a runner say more about its tests. They change no verdict. */
  env: Environment;
  buildTools: BuildTool[];
  /** Whether it goes on after a failure, as in "a || b". */
  mayRetry: boolean;
}

/** `folder` is where the command runs, and `env` is what it would get. */
export async function inspectCommand(command: Command, folder: string, env: Environment): Promise<CommandTraits> {
  const files: Pick<ProjectFiles, "read"> = {
    read: async (path) => Buffer.from(readStart(join(folder, path), MOST_SCRIPT_BYTES) ?? ""),
  };
  const { commands, texts } = await reachedCommands([command], files);
  const names = (pattern: RegExp) => commands.some(({ words }) => words.some((word) => pattern.test(word)));
  const scripts = texts.join("\n");
  const flags = {
    PYTEST_ADDOPTS: pytestFlags(scripts, env),
    GOFLAGS: goFlags(scripts, env),
    CTEST_OUTPUT_ON_FAILURE: ctestFlag(scripts, env),
  };
  const isOutputUsed = commands.some((each) => each.isCaptured && mayRunTests(each));
  return {
    env: isOutputUsed ? {} : Object.fromEntries(Object.entries(flags).filter(([, value]) => value)),
    buildTools: [
      ...(names(/(?:^|\/)mvn[wd]?$/) ? (["maven"] as const) : []),
      ...(names(/(?:^|\/)gradlew?$/) ? (["gradle"] as const) : []),
    ],
    mayRetry: commands.some(({ words, hasFallback }) => hasFallback || /^(?:until|retry|break)$/.test(words[0] ?? "")),
  };
}

/** A script's other commands, such as `go list ./... | grep -v vendor`, print nothing that our flags would change. */
function mayRunTests({ words }: SimpleCommand): boolean {
  const [program = "", verb = ""] = words;
  if (program === "go") return verb === "test";
  return !/^(?:cd|pwd|dirname|basename|realpath|readlink|which|command|uname|date|nproc|git|find|ls|cat|echo|printf|seq|grep|sed|awk|sort|tr|cut|head|tail|wc|gofmt)$/.test(
    program,
  );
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
