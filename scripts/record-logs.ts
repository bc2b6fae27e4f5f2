// Records the real tools' output for the fast tests. Install the tools first, with "npx tsx test/real/install.ts".
// Usage: npx tsx scripts/record-logs.ts [project...]
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { projects } from "../test/checks/digest/projects.ts";
import { runProject } from "../test/checks/digest/run-project.ts";

const repository = fileURLToPath(new URL("..", import.meta.url));
const wanted = process.argv.slice(2);

function record(source: string, name: string, scratch: string): void {
  const text = readFileSync(source, "utf8")
    .replaceAll(scratch, "/scratch")
    .replaceAll(repository, "/tools/")
    .replaceAll(repository.slice(1), "tools/")
    .replaceAll(`hostname="${hostname()}"`, 'hostname="host"');
  writeFileSync(join(repository, "test/checks/digest/logs", `${name}.gz`), gzipSync(text, { level: 9 }));
}

for (const [name, project] of Object.entries(projects)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const scratch = mkdtempSync(join(realpathSync(tmpdir()), "untilgreen-record-"));
  try {
    const { root, log } = runProject(project, scratch);
    record(log, `${name}.log`, scratch);
    if (existsSync(join(root, "report.xml"))) record(join(root, "report.xml"), `${name}.xml`, scratch);
    console.log(`Recorded ${name}`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
