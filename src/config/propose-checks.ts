import type { ProjectFiles } from "../model/loop.ts";
import { makefileOf, type Project, projectOf } from "./detect-project.ts";
import { IN_VENV, PYTHON_TEST_FILES, proposeLanguage } from "./propose/languages.ts";
import { proposeMake } from "./propose/make.ts";
import { proposeNode } from "./propose/node.ts";
import { type Proposal, type ProposedCheck, type ToolProposal, testOf } from "./propose/proposal.ts";

export type { Proposal, ProposedCheck, ProposedCommand } from "./propose/proposal.ts";

/** The build comes first, so that every other check sees the output of this commit, and never that of the last one. */
const ORDER = ["build", "lint", "types", "test"];

/** The setup and the checks that `init` writes for a project whose CI does not say. They work on a fresh runner. */
export async function proposeChecks(files: ProjectFiles): Promise<Proposal> {
  const project = await projectOf(files);
  const node = await proposeNode(project);
  const [nodeChecks, make] = [node?.checks ?? [], await proposeMake(project)];
  // A JavaScript project's Makefile mostly repeats its scripts. Its test script is the main test command.
  const other = testOf(node)
    ? besideNode(await proposeLanguage(project))
    : await behindMake(project, await proposeLanguage(project), make);

  const usesNode = nodeChecks.length > 0 || (!testOf(node) && make.length > 0);
  const setup = [...((usesNode && node?.setup) || []), ...(other?.setup ?? [])];
  const checks = [...nodeChecks, ...(other?.checks.map((check) => renamed(check, other.tool, nodeChecks)) ?? [])];
  const rank = ({ name }: ProposedCheck) => ORDER.findIndex((kind) => name.startsWith(kind));
  return { setup, checks: checks.sort((a, b) => rank(a) - rank(b)) };
}

/** A second language counts if it has tests of its own, as the server behind a JavaScript front end does. */
function besideNode(language: ToolProposal | undefined): ToolProposal | undefined {
  const test = testOf(language);
  return test && test.from !== PYTHON_TEST_FILES ? language : undefined;
}

/** A Makefile's targets replace the language's checks of the same name, and need the language's setup. */
async function behindMake(
  project: Project,
  language: ToolProposal | undefined,
  make: ProposedCheck[],
): Promise<ToolProposal | undefined> {
  if (make.length === 0) return language;
  const own = language?.checks.filter(({ name }) => !make.some((target) => target.name === name)) ?? [];
  const isPython = language?.tool === "pytest";
  // If the Makefile creates its own virtual environment, ours would get in the way.
  const needsNoSetup = isPython ? /venv|virtualenv/i.test(await makefileOf(project)) : language?.tool === "cmake";
  if (needsNoSetup && make.some(({ name }) => name === "test")) return { tool: "make", setup: [], checks: make };
  const targets = isPython ? make.map((check) => ({ ...check, run: `${IN_VENV} ${check.run}` })) : make;
  return { tool: language?.tool ?? "make", setup: language?.setup ?? [], checks: [...targets, ...own] };
}

function renamed(check: ProposedCheck, tool: string, earlier: ProposedCheck[]): ProposedCheck {
  return earlier.some(({ name }) => name === check.name) ? { ...check, name: `${check.name}-${tool}` } : check;
}
