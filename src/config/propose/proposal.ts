import type { Project } from "../detect-project.ts";

export interface ProposedCommand {
  run: string;
  /** A shorter form to show, without the variables and the preparations. */
  summary?: string;
  /** Where the command comes from, for a person to read, such as "package.json". */
  from: string;
}

export interface ProposedCheck extends ProposedCommand {
  name: string;
  junit?: string;
  /** The checks that must pass first. */
  needs?: string[];
}

/** What `init` writes into the loop file. The commands of `setup` run in order. */
export interface Proposal {
  setup: ProposedCommand[];
  checks: ProposedCheck[];
}

/** What one build tool contributes. Its test check, if it has one, is named "test". */
export interface ToolProposal extends Proposal {
  tool: string;
}

export const testOf = (proposal: Proposal | undefined) => proposal?.checks.find(({ name }) => name === "test");

export function firstPresent({ names }: Project, ...wanted: string[]): string | undefined {
  return wanted.find((name) => names.includes(name));
}

/** The text of a build file, or "" if it is missing. */
export async function buildFileText(project: Project, path: string | undefined): Promise<string> {
  return path ? project.text(path) : "";
}
