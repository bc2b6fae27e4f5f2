import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { scratchFolder } from "./scratch.ts";

const FIRST_RELEASE = "1fc9754";

/** The first release's CLI, from git's history. */
export function firstReleaseCli(): string {
  const folder = scratchFolder();
  execFileSync("git", ["archive", "--output", join(folder, "dist.tar"), FIRST_RELEASE, "dist"]);
  execFileSync("tar", ["-xf", "dist.tar"], { cwd: folder });
  return join(folder, "dist/cli.js");
}
