import * as z from "zod";
import { readEnd } from "../process/read-output.ts";
import type { AgentCli } from "./cli.ts";

const result = z.object({
  result: z.string().optional(),
  subtype: z.string().optional(),
  api_error_status: z.number().nullish(),
  total_cost_usd: z.number().nonnegative().optional(),
});

export const claude: AgentCli = {
  provider: "claude",
  npm: { name: "@anthropic-ai/claude-code", version: "2.1.358" },
  args: ({ model, loopDir }) => [
    ...["-p", "--output-format", "json", "--no-session-persistence", "--add-dir", loopDir],
    ...["--permission-mode", "acceptEdits", "--allowedTools", "Bash"],
    // The repository's own settings could run hooks and MCP commands.
    ...["--setting-sources", "user", "--strict-mcp-config"],
    ...(model ? ["--model", model] : []),
  ],
  read(stdoutPath) {
    try {
      const said = result.parse(JSON.parse(readEnd(stdoutPath, 1 << 20) ?? ""));
      return {
        message: said.result ?? "",
        costUsd: said.total_cost_usd ?? null,
        cutOff: said.subtype?.startsWith("error_max") ?? false,
        unavailable: said.api_error_status ? `the model's API answered ${said.api_error_status}` : undefined,
      };
    } catch {
      return { message: "", costUsd: null, cutOff: false };
    }
  },
};
