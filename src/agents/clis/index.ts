import type { Provider } from "../../model/loop.ts";
import { claude } from "./claude.ts";
import type { AgentCli } from "./cli.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";

export const CLIS: Record<Provider, AgentCli> = { claude, codex, gemini, opencode, copilot };
