import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { onLoopbackOnly } from "./network-namespace.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const vitest = ["node_modules/vitest/vitest.mjs", "run", "--config", "test/real/vitest.config.ts"];

const command = onLoopbackOnly([process.execPath, ...vitest, ...process.argv.slice(2)]);
const { exitCode } = await execa({ cwd: root, stdio: "inherit", reject: false })`${command}`;
process.exitCode = exitCode ?? 1;
