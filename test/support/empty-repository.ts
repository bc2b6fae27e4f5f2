import { execFileSync } from "node:child_process";
import { onTestFinished } from "vitest";
import { Repository } from "../../src/git/repository.ts";
import { scratchFolder } from "./scratch.ts";

export async function emptyRepository(): Promise<Repository> {
  const cwd = scratchFolder();
  const env = { PATH: process.env.PATH, HOME: cwd };
  execFileSync("git", ["init", "-q"], { cwd, env });
  const repo = await Repository.open(cwd, env);
  onTestFinished(() => repo.close());
  return repo;
}
