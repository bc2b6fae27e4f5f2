import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Figure, interleaved, ratio, sized } from "./figure.ts";
import { bundle, newFolder, type Options, runNode } from "./programs.ts";
import { loopFile, newProject } from "./project.ts";

export async function startUp(): Promise<Figure[]> {
  const root = await newProject({
    "agent.sh": "echo done > work.txt",
    "check.sh": "test -f work.txt",
    ...loopFile({}),
  });
  await runNode(root, [bundle("cli"), "run"]);
  const outputs = join(newFolder(), "outputs");
  writeFileSync(outputs, "");
  const env = {
    GITHUB_EVENT_NAME: "workflow_run",
    GITHUB_REPOSITORY: "bench/project",
    // Only the action's start is measured: this event names no task, so it ends before any request.
    GITHUB_API_URL: "http://127.0.0.1:0",
    GITHUB_OUTPUT: outputs,
    INPUT_TOKEN: "dummy-token",
  };
  const timeOf = (args: string[], options?: Options) => async () => (await runNode(root, args, options)).ms;
  const { node, version, status, action } = await interleaved(sized(11, 1), {
    node: timeOf(["-e", "0"]),
    version: timeOf([bundle("cli"), "--version"]),
    status: timeOf([bundle("cli"), "status"], { prints: /passed/i }),
    action: timeOf([bundle("action")], { env, prints: /names no issue or pull request/ }),
  });
  return [
    ratio("Start-up, `untilgreen --version`", 3, version, node),
    ratio("Start-up, `untilgreen status`", 6, status, node),
    ratio("Start-up, the action", 8, action, node),
  ];
}
