import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { delimiter, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { inspectCommand } from "../../../src/checks/inspect-command.ts";
import { watchReports } from "../../../src/checks/reports.ts";
import { pathWith } from "../../real/tools.ts";
import type { Files, Project } from "./project.ts";

const repository = fileURLToPath(new URL("../../..", import.meta.url));
/** Where a recording says that its project was. */
export const RECORDED_ROOT = "/scratch/project";

/** What a tool printed and wrote in one run. */
export interface Recording {
  exit: number;
  log: string;
  reports: Files;
}

export function environmentOf({ tools = [], env }: Project): Record<string, string> {
  const nodeModules = join(repository, "node_modules");
  return {
    PATH: [pathWith(...tools), join(nodeModules, ".bin")].join(delimiter),
    NODE_PATH: nodeModules,
    LANG: "C.UTF-8",
    ...env,
  };
}

/** Runs the real tool, with the variables that a check would get. */
export async function record(project: Project): Promise<Recording> {
  const scratch = mkdtempSync(join(realpathSync(tmpdir()), "untilgreen-record-"));
  const root = join(scratch, "project");
  const anonymous = (path: string) =>
    readFileSync(path, "utf8")
      .replaceAll(scratch, dirname(RECORDED_ROOT))
      .replaceAll(repository, "/tools/")
      .replaceAll(repository.slice(1), "tools/")
      .replaceAll(`hostname="${hostname()}"`, 'hostname="host"')
      // Maven lists the machine's settings in its reports.
      .replace(/<properties>.*?<\/properties>/gs, "<properties/>");
  try {
    mkdirSync(root);
    for (const [path, text] of Object.entries(project.files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
    }
    const env = { ...environmentOf(project), HOME: scratch };
    const traits = await inspectCommand(project.command, root, env);
    const writtenReports = watchReports(root, project.junit ? [project.junit] : undefined, traits.buildTools);
    const script = `exec >../log 2>&1\n${project.command}`;
    const options = { cwd: root, env: { ...env, ...traits.env }, stdio: "ignore", timeout: 240_000 } as const;
    const { status } = spawnSync("bash", ["-eo", "pipefail", "-c", script], options);
    const log = anonymous(join(scratch, "log"));
    if (status === null || status === 127) throw new Error(`"${project.command}" could not run:\n${log}`);
    const reports = (writtenReports()?.paths ?? []).map((path) => [relative(root, path), anonymous(path)]);
    return { exit: status, log, reports: Object.fromEntries(reports) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const fileOf = (name: string) => fileURLToPath(new URL(`recorded/${name}.json.gz`, import.meta.url));

export function saveRecordings(name: string, recordings: Record<string, Recording>): void {
  mkdirSync(dirname(fileOf(name)), { recursive: true });
  writeFileSync(fileOf(name), gzipSync(JSON.stringify(recordings), { level: 9 }));
}

/** A sample has the recording `run`. A suite has `run`, `colours`, `fix`, and one for each fake. */
export function recorded(name: string, which = "run"): Recording {
  return JSON.parse(gunzipSync(readFileSync(fileOf(name))).toString())[which];
}
