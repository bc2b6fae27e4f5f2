import { MAKEFILES, makeTargets, makeTestCommand, type Project } from "../detect-project.ts";
import { firstPresent, type ProposedCheck } from "./proposal.ts";
import { firstHarmless, sideEffectsOf } from "./side-effects.ts";

/** There is no "build", because a Makefile does not say where that writes, and it often builds a container image. */
const TARGETS = { lint: ["lint"], types: ["typecheck", "type-check", "mypy"] };

export async function proposeMake(project: Project): Promise<ProposedCheck[]> {
  const from = firstPresent(project, ...MAKEFILES);
  if (!from) return [];
  const targets = await makeTargets(project);
  const checks: ProposedCheck[] = [];
  for (const [name, usual] of Object.entries(TARGETS)) {
    const commands = usual.filter((target) => targets.includes(target)).map((target) => `make ${target}`);
    const run = await firstHarmless(commands, (command) => sideEffectsOf(project, [command]));
    if (run) checks.push({ name, run, from });
  }
  const test = await makeTestCommand(project);
  return test ? [...checks, { name: "test", run: test, from }] : checks;
}
