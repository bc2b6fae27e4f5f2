import { quote } from "shlex";
import type { Project } from "../detect-project.ts";
import { buildFileText, type ToolProposal } from "./proposal.ts";

const SOLUTION = /\.slnx?$/;
const PROJECT = /\.(cs|fs|vb)proj$/;
const NAMES_TEST_PROJECT = /(test|spec)[^"\n]{0,300}\.(cs|fs|vb)proj"/i;
const IS_TEST_PROJECT = /Microsoft\.NET\.Test\.Sdk|MSTest|xunit|NUnit|TUnit|<IsTestProject>\s*true/i;

/** dotnet restores packages as it builds, so there is no setup. */
export async function proposeDotnet(project: Project): Promise<ToolProposal | undefined> {
  const inSrc = (await project.list("src")).map((name) => `src/${name}`);
  const from = shortest(project.names, SOLUTION) ?? shortest(inSrc, SOLUTION) ?? shortest(project.names, PROJECT);
  if (!from) return undefined;
  const isSolution = SOLUTION.test(from);
  const target = quote(from.replace(/^-/, "./-"));
  // "dotnet test" builds only what the test projects refer to, and passes if there are none.
  const build = { name: "build", run: `dotnet build ${target}`, from };
  const hasTests = (isSolution ? NAMES_TEST_PROJECT : IS_TEST_PROJECT).test(await buildFileText(project, from));
  // The newer test platform takes other arguments. On the older one, this logger names the tests that passed too.
  const run = (await buildFileText(project, "global.json")).includes("Microsoft.Testing.Platform")
    ? `dotnet test ${isSolution ? "--solution" : "--project"} ${target}`
    : `dotnet test ${target} --logger "console;verbosity=normal"`;
  const test = { name: "test", run, from };
  return { tool: "dotnet", setup: [], checks: !hasTests ? [build] : isSolution ? [build, test] : [test] };
}

/** Of Shop.sln and Shop.Samples.sln, the first is the main one. */
function shortest(paths: string[], pattern: RegExp): string | undefined {
  return paths.filter((path) => pattern.test(path)).sort((a, b) => a.length - b.length)[0];
}
