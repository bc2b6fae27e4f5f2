import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { reachedCommands } from "../../checks/reached-commands.ts";
import { filesAt } from "../../git/project-files.ts";
import type { Repository } from "../../git/repository.ts";
import { withoutPrefixes } from "../../guard/file-kinds/named-scripts.ts";
import { type Command, type Loop, workersOf } from "../../model/loop.ts";
import { capture } from "../../process/capture.ts";
import { checkEnvironment, type Environment } from "../../process/environment.ts";
import { findProgram } from "../../process/find-program.ts";
import { readStart } from "../../process/read-output.ts";
import { namesIn } from "../disk.ts";
import { isWithin, realPath } from "../sandbox/mounts.ts";
import { patternOf } from "./repoint.ts";

const CONTAINER_TOOL = /^(docker|podman|nerdctl)(-compose)?$/;
/** These keep a project's environment elsewhere, under a name that they make from the project's path. */
const PATH_KEYED_TOOL = /^(poetry|pipenv|hatch)$/;
/** The files in which a dependency can be given by its path. */
const MANIFEST =
  /(^|\/)(package\.json|pnpm-workspace\.yaml|go\.(mod|work)|Cargo\.toml|pyproject\.toml|requirements[^/]*\.txt|Pipfile|Gemfile|composer\.json|mix\.exs|pubspec\.yaml|settings\.gradle(\.kts)?|[^/]+\.[cf]sproj)$/;
const RELATIVE_PATH = /(?<![\w./-])(\.\/)?\.\.\/[\w@./-]*/g;
const LINK = "120000";

export interface Project {
  repo: Repository;
  head: string;
  directory: string;
  env: Environment;
}

/** Why this loop would not work in a private copy, if it would not. */
export async function whyInPlace(project: Project, loop: Loop, isSandboxed: boolean): Promise<string | undefined> {
  const files = filesAt(project.repo, project.head, project.directory);
  const commands = (await reachedCommands(commandsOf(loop), files)).commands.map(({ words }) => words);
  // A container's volumes and its Compose project go by the real path.
  const tool = commands.map(programRunBy).find((it) => CONTAINER_TOOL.test(it));
  if (tool) return `a check uses containers (${tool})`;
  // In the sandbox the copy has the checkout's own path, so every path leads where it should.
  if (isSandboxed) return undefined;
  const agents = workersOf(loop).flatMap((agent) => (agent.kind === "command" ? [agent.argv] : []));
  const cause =
    commandLeadingOut(project, [...commands, ...agents]) ??
    (await fileLeadingOut(project)) ??
    (await outsideEnvironment(project, commands));
  return cause && `there is no sandbox, and ${cause}`;
}

function programRunBy(words: string[]): string {
  // "command -v" only looks a program up.
  const isLookUp = words.some((word, at) => word === "command" && /^-v$/i.test(words[at + 1] ?? ""));
  return isLookUp ? "" : basename(withoutPrefixes(words)[0] ?? "");
}

function commandsOf({ checks, setup, format, beforeChecks }: Loop): Command[] {
  const ofChecks = checks.flatMap(({ run, cases }) => [run, ...cases.map((each) => each.run)]);
  return [...ofChecks, setup, format, beforeChecks].filter((command) => command !== undefined);
}

function commandLeadingOut({ repo, directory, env }: Project, commands: string[][]): string | undefined {
  const words = commands.flat().join(" ");
  const text = words.replace(/(?<![\w/])(~|\$HOME|\$\{HOME\})(?=\/)/g, (home) => realPath(env.HOME ?? "") ?? home);
  if (patternOf(repo.root, env).test(text)) return "a command names the checkout's path";
  const beside = pathBeside(text, join(repo.root, directory), repo.root);
  return beside && `a command uses ${beside}`;
}

/** The first relative path in `text` that leads from `folder` to something outside the checkout. */
function pathBeside(text: string, folder: string, root: string): string | undefined {
  return text.match(RELATIVE_PATH)?.find((path) => {
    const reached = resolve(folder, path);
    return !isWithin(reached, root) && !isWithin(root, reached) && existsSync(reached);
  });
}

async function fileLeadingOut({ repo, head, env }: Project): Promise<string | undefined> {
  for (const [path, { mode, id }] of await repo.objects.files(head)) {
    if (mode !== LINK && !MANIFEST.test(path)) continue;
    // What a sparse checkout leaves out is not used, and a partial clone would have to download it.
    if (!existsSync(join(repo.root, path))) continue;
    const text = (await repo.objects.read(id))?.data.toString() ?? "";
    if (patternOf(repo.root, env).test(text)) return `${path} names the checkout's path`;
    const beside = pathBeside(text, dirname(join(repo.root, path)), repo.root);
    if (beside) return `${path} refers to ${beside}, outside the checkout`;
  }
  return undefined;
}

/** Finds a Python environment that we would not copy, and in which the project is installed from the checkout. */
async function outsideEnvironment({ repo, directory, env }: Project, commands: string[][]) {
  const cwd = join(repo.root, directory);
  const tool = commands.map(([program = ""]) => program).find((program) => PATH_KEYED_TOOL.test(program));
  if (tool && !existsSync(join(cwd, ".venv"))) return `${tool} keeps the project's environment outside the checkout`;

  const named = commands.map(([program = ""]) => program).filter((it) => isAbsolute(it) && /python[\d.]*$/.test(it));
  const isPython = named.length > 0 || env.VIRTUAL_ENV || (await hasPythonFiles(repo));
  const pythons = isPython ? [...named, "python3", "python"].flatMap((name) => findProgram(name, env, cwd) ?? []) : [];
  const activated = env.VIRTUAL_ENV ? [join(env.VIRTUAL_ENV, "bin/python")] : [];
  for (const python of new Set([...pythons, ...activated])) {
    const options = { cwd, env: checkEnvironment(env), timeoutMs: 20_000 };
    const { stdout } = await capture([python, "-B", "-c", "import sys; print(*sys.path, sep='\\n')"], options);
    for (const folder of stdout.toString().split("\n").filter(isAbsolute)) {
      if (isWithin(realPath(folder) ?? folder, repo.root)) continue;
      const installs = (namesIn(folder) ?? []).filter((name) => /\.(pth|egg-link)$|^_+editable.*\.py$/.test(name));
      if (installs.some((name) => patternOf(repo.root, env).test(readStart(join(folder, name), 1 << 20) ?? "")))
        return `${folder} has an editable install of the checkout`;
    }
  }
  return undefined;
}

async function hasPythonFiles({ objects }: Repository): Promise<boolean> {
  for (const path of (await objects.files("HEAD")).keys()) if (path.endsWith(".py")) return true;
  return false;
}
