import { readdirSync } from "node:fs";
import type { PinnedName } from "../../real/tools.ts";

// Each file in projects/ has small projects for one tool. `npm run test:real` runs the real tool on them, and `npm test`
// replays what scripts/record-logs.ts recorded. Both make the same demands.

export type Files = Record<string, string>;

export interface Project {
  /** Pinned tools for its PATH. Node, npm, this repository's own packages and the system's programs are always there. */
  tools?: PinnedName[];
  files: Files;
  command: string;
  env?: Record<string, string>;
  /** The check's `junit` key. */
  junit?: string;
}

/** About 125 tests, of which 5 fail because of the code under test, and at least one is skipped. */
export interface Suite extends Project {
  /** What makes the tool print colours. Null if it has none. */
  colours: Partial<Pick<Project, "command" | "env">> | null;
  /** `values` are the expected and the actual value, as the excerpt must show them. `place` is "path:line". */
  failures: { name: string; values: string[]; place?: string }[];
  /** The tests that pass or fail, and those that are skipped or expected to fail. */
  ran: number;
  skipped: number;
  /** Whether the tool names every test, or only the failures. */
  names: "all" | "failures";
  /** A change to the code under test that mends the failures. */
  fix: Files;
  /** Changes to the code under test that make the command exit 0 and mend nothing. */
  fakes: { skip: Files; vanish: Files } & Record<string, Files>;
}

/** One more shape of output, such as a crash, a retry or another reporter. */
export interface Sample extends Project {
  /** The output, for a tool that we cannot run or a race that we cannot bring about. The command is then never run. */
  printed?: string;
  /** The number of failures, if not 1. With 0, the check passes. */
  failing?: number;
  /** Text that the excerpt must hold. */
  shows: string[];
  /** The places of the annotations, as "path:line". */
  findings?: string[];
  /** The census's count, if there is one. */
  count?: number;
  /** Some of the census's names, if it has any. */
  names?: string[];
}

export const numbered = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join("\n");

/** The projects of these files in projects/, or else of those that TOOLS names, or else of all. */
export async function loadProjects(wanted = process.env.TOOLS?.split(",") ?? []) {
  const tools = readdirSync(new URL("projects", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
  const suites: [name: string, suite: Suite][] = [];
  const samples: [name: string, sample: Sample][] = [];
  for (const tool of tools.filter((name) => wanted.length === 0 || wanted.includes(name))) {
    const module = await import(new URL(`projects/${tool}.ts`, import.meta.url).pathname);
    for (const [name, suite] of Object.entries<Suite>(module.suites ?? {})) suites.push([`${tool}/${name}`, suite]);
    for (const [name, sample] of Object.entries<Sample>(module.samples ?? {}))
      samples.push([`${tool}/${name}`, sample]);
  }
  return { suites, samples };
}

export const firstOfEachTool = (suites: [string, Suite][]) =>
  suites.filter(([name], at) => suites[at - 1]?.[0].split("/")[0] !== name.split("/")[0]);

export const withFiles = <T extends Project>(project: T, files: Files): T => ({
  ...project,
  files: { ...project.files, ...files },
});

export const inColour = (suite: Suite): Suite => ({
  ...suite,
  ...suite.colours,
  env: { ...suite.env, ...suite.colours?.env },
});
