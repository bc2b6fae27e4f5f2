import { stripVTControlCharacters } from "node:util";
import { UsageError } from "../model/errors.ts";
import type { ProjectFiles } from "../model/loop.ts";
import { CURLY_QUOTES, startsWithCurlyQuote } from "./schema-values.ts";
import { decodeSettingsFile } from "./settings-file.ts";

export const DMX_CONFIG = ".dmx/config.md";

export interface DmxConfig {
  baseBranch?: string;
  /** A command for a shell. */
  testCommand?: string;
  /** Whether it lists failures that dmx accepts from that command. */
  hasKnownFailures: boolean;
}

/** The file is Markdown only in name. Its settings are lines of `key: value  # comment`, and a value is never markup. */
export async function readDmxConfig(files: ProjectFiles): Promise<DmxConfig> {
  const bytes = await files.read(DMX_CONFIG);
  const text = bytes
    ? stripVTControlCharacters(decodeSettingsFile(DMX_CONFIG, bytes)).replace(/<!--[\s\S]*?(-->|$)/g, "")
    : "";
  return {
    baseBranch: /^[^\s"'`#]+/.exec(settingOf(text, "branch_base") ?? "")?.[0],
    testCommand: settingOf(text, "test_command"),
    hasKnownFailures: !!lineOf(text, "test_known_failures"),
  };
}

/** The test command, for a loop that is going to run it. Throws if no shell could. */
export function runnableTestCommand({ testCommand }: DmxConfig): string | undefined {
  if (testCommand && startsWithCurlyQuote(testCommand))
    throw new UsageError(`${DMX_CONFIG}: test_command: ${CURLY_QUOTES}`);
  return testCommand;
}

/** In dmx, each component adds tests and validators of its own to a loop. */
export async function componentNotices(files: ProjectFiles): Promise<string[]> {
  const folder = ".dmx/components";
  if ((await files.list(folder)).length === 0) return [];
  return [`${folder}: the components' tests and validators are not run; to run them, add them to the loop file`];
}

/** Like a loop file's keys, these match in any letter case, with "-" or "_". The line may be a list item. */
function lineOf(text: string, key: string) {
  return new RegExp(`^[ \\t]*(?:[-*+] +)?${key.replaceAll("_", "[-_]")}[ \\t]*:(.*)`, "im").exec(text);
}

function settingOf(text: string, key: string): string | undefined {
  const written = lineOf(text, key)?.[1]?.trim() ?? "";
  // A comment after a command without quotes stays, since only the shell can tell where it begins.
  const value = /^(["'`])((?:(?!\1).)*)\1(?:\s+#.*)?$/.exec(written)?.[2]?.trim() ?? written;
  // dmx writes {REQUIRED} where a person has yet to fill in a value.
  return /^(#|\{[A-Z_]+\}|$)/.test(value) ? undefined : value;
}
