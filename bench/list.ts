import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sampleLedgers, storeTasks, tracedCommands } from "../test/support/sample-tasks.ts";
import { type Figure, interleaved, ratio, sized } from "./figure.ts";
import { bundle, newFolder, run, runNode } from "./programs.ts";
import { newProject } from "./project.ts";

interface Project {
  root: string;
  tasks: number;
}

async function projectWith(tasks: number): Promise<Project> {
  const root = await newProject({ "README.md": "" });
  storeTasks(root, sampleLedgers(tasks));
  return { root, tasks };
}

function runList({ root, tasks }: Project, flags: string[] = [], env?: Record<string, string>) {
  return runNode(root, [bundle("cli"), "list", ...flags], { env, prints: new RegExp(`^${tasks} tasks: `, "m") });
}

async function gitCommands(project: Project, flags: string[] = []): Promise<string[]> {
  const trace = join(newFolder(), "trace");
  await runList(project, flags, { GIT_TRACE: trace });
  return tracedCommands(readFileSync(trace, "utf8"));
}

export async function list(): Promise<Figure[]> {
  const [few, many] = [await projectWith(sized(100, 5)), await projectWith(sized(1000, 50))];
  const took = await interleaved(sized(7, 1), {
    few: async () => (await runList(few)).ms,
    many: async () => (await runList(many)).ms,
  });
  const [forFew, forMany] = [(await gitCommands(few)).length, (await gitCommands(many)).length];
  const clone = { ...many, root: newFolder() };
  await run(clone.root, ["git", "clone", "--quiet", "--no-local", many.root, "."]);
  const fetches = (await gitCommands(clone, ["--remote"])).filter((command) => command === "fetch").length;
  const tasks = `${many.tasks.toLocaleString("en")} tasks`;
  return [
    ratio(`\`list\`, ${tasks} beside ${few.tasks}`, 10, took.many, took.few),
    {
      what: `\`list\`, git processes for ${tasks}`,
      target: `as many as for ${few.tasks}`,
      measured: String(forMany),
      met: forMany === forFew,
      detail: `${forFew} for ${few.tasks} tasks`,
    },
    {
      what: `\`list --remote\`, fetches for ${tasks}`,
      target: "1",
      measured: String(fetches),
      met: fetches === 1,
      detail: "in a fresh clone",
    },
  ];
}
