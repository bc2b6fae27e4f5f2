import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { pathWith } from "../../real/tools.ts";
import type { Project } from "./projects.ts";

const nodeModules = fileURLToPath(new URL("../../../node_modules", import.meta.url));

/**
 * Runs the real tool in `scratch`/project and writes `scratch`/log. Most tools print their failures last, so 1,000
 * lines of other steps come before and after.
 */
export function runProject(project: Project, scratch: string): { root: string; log: string } {
  const [root, log] = [join(scratch, "project"), join(scratch, "log")];
  for (const [path, text] of Object.entries(project.files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const script = `exec >../log 2>&1; seq -f 'built module %g' 1000; ${project.command}; status=$?
    seq -f 'removed fixture %g' 1000; exit $status`;
  const env = {
    PATH: [pathWith(...(project.tools ?? [])), join(nodeModules, ".bin")].join(delimiter),
    HOME: scratch,
    NODE_PATH: nodeModules,
    OWN_NODE: process.execPath,
    GOCACHE: join(nodeModules, "../.cache/go-build"),
    GOTOOLCHAIN: "local",
    CGO_ENABLED: "0",
  };
  const { status } = spawnSync("/bin/sh", ["-c", script], { cwd: root, env, stdio: "ignore" });
  if (!status || status === 127) throw new Error(`"${project.command}" should fail, but ended with ${status}`);
  return { root, log };
}
