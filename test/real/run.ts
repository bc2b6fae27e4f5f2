import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { toolPath } from "./tools.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const vitest = ["node_modules/vitest/vitest.mjs", "run", "--config", "test/real/vitest.config.ts"];

// A new network namespace has only loopback, and that is down. Mapping the user to root lets anyone bring it up.
const { exitCode } = await execa(
  toolPath("unshare"),
  [
    ...["--map-root-user", "--net", "/bin/sh", "-c", '"$0" link set lo up && exec "$@"', toolPath("ip")],
    ...[process.execPath, ...vitest, ...process.argv.slice(2)],
  ],
  { cwd: root, stdio: "inherit", reject: false },
);
process.exitCode = exitCode ?? 1;
