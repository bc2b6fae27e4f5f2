import { randomUUID } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Figure, interleaved, median, ratio, sized } from "./figure.ts";
import { bundle, newFolder, run, runNode } from "./programs.ts";
import { loopFile, newProject, settle, sourceFiles } from "./project.ts";

/** How long it takes until the first check starts in a new workspace, and in one that `resume` reuses. */
export async function workspace(): Promise<Figure[]> {
  const [files, ignored] = [sized(50_000, 500), sized(30_000, 300)];
  const starts = join(newFolder(), "starts");
  const root = await newProject({
    "agent.sh": "date +%N > work.txt\n",
    "check.sh": `echo "$EPOCHREALTIME" >> ${starts}; exit 1\n`,
    ".gitignore": "node_modules/\n",
    ...loopFile({ limits: { attempts: 1 }, sandbox: "required" }),
    ...sourceFiles("src", files),
    ...sourceFiles("node_modules", ignored),
  });
  await settle(root);

  /** Earlier writes are flushed first, so that neither side pays for the other's. */
  const flush = () => run(root, ["sync"]);
  async function untilFirstCheck(args: string[], env: Record<string, string>): Promise<number> {
    rmSync(starts, { force: true });
    await flush();
    const start = Date.now();
    await runNode(root, [bundle("cli"), ...args, "--json"], { env, prints: /"outcome": ?"max_attempts"/ });
    return Number.parseFloat(readFileSync(starts, "utf8")) * 1000 - start;
  }

  const resumes: number[] = [];
  const { byHand, first } = await interleaved(sized(5, 1), {
    byHand: async () => {
      const folder = join(newFolder(), "copy");
      await flush();
      const script = 'git worktree add -q --detach "$0" && cp -a node_modules "$0"';
      return (await run(root, ["sh", "-ec", script, folder])).ms;
    },
    first: async () => {
      const env = { XDG_CACHE_HOME: newFolder() };
      const ms = await untilFirstCheck(["run", `Task ${randomUUID()}`], env);
      resumes.push(await untilFirstCheck(["resume"], env));
      await run(root, ["git", "switch", "-q", "main"]);
      return ms;
    },
  });
  const size = `${files.toLocaleString("en")} files and ${ignored.toLocaleString("en")} ignored`;
  return [
    ratio(`A first workspace, ${size}`, 1.5, first, byHand),
    ratio("The same workspace on `resume`", 0.3, median(resumes), byHand),
  ];
}
