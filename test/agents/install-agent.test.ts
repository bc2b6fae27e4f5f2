import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installAgents } from "../../src/agents/install-agent.ts";
import type { AgentSpec } from "../../src/model/loop.ts";
import { findProgram } from "../../src/process/find-program.ts";
import { barePath, scratchFolder } from "../support/scratch.ts";

/** A stand-in that installs anything but gemini, and notes what it was asked for and any key that it saw. */
const npm = `#!/bin/sh
for package; do :; done
echo "$package$OPENAI_API_KEY" >> asked
case $package in *gemini*) echo "404 Not Found" >&2; exit 1;; esac
mkdir -p "$4/bin" && cp "$0" "$4/bin/$(basename "$4")"
`;

async function install(specs: AgentSpec[], keys = {}) {
  const folder = scratchFolder({ "bin/npm": npm, "bin/copilot": "#!/bin/sh\n", asked: "" });
  const env = await installAgents(specs, { PATH: barePath(join(folder, "bin")), ...keys }, folder);
  return { env, asked: readFileSync(join(folder, "asked"), "utf8").split("\n").filter(Boolean) };
}

test("installs each missing CLI once, at its version, and shows npm no key", async () => {
  const { env, asked } = await install(
    [
      { kind: "cli", provider: "codex", version: "1.2.3" },
      { kind: "cli", provider: "codex" },
      { kind: "cli", provider: "copilot" },
    ],
    { OPENAI_API_KEY: "dummy" },
  );
  expect(asked).toEqual(["@openai/codex@1.2.3"]);
  expect(findProgram("codex", env)).toMatch(/untilgreen-agents\/codex\/bin\/codex$/);
});

test("with no provider named and none installed, installs the one whose key is set", async () => {
  const folder = scratchFolder({ "bin/npm": npm.replace("\n", "\nPATH=/usr/bin:/bin\n") });
  const env = await installAgents([{ kind: "cli" }], { PATH: join(folder, "bin"), OPENAI_API_KEY: "dummy" }, folder);
  expect(findProgram("codex", env)).toContain(folder);
});

test("npm and its install scripts run on our Node, and the PATH that is returned still finds the project's", async () => {
  const folder = scratchFolder({
    "bin/node": "#!/bin/sh\necho too old >&2; exit 1\n",
    "bin/npm": '#!/usr/bin/env node\nrequire("node:child_process").execSync("node -p process.execPath > ran-on");\n',
  });
  const env = await installAgents(
    [{ kind: "cli", provider: "codex" }],
    { PATH: barePath(join(folder, "bin")) },
    folder,
  );
  expect(readFileSync(join(folder, "ran-on"), "utf8").trim()).toBe(process.execPath);
  expect(findProgram("node", env)).toBe(join(folder, "bin/node"));
});

test("a failed install is fatal only if no agent is left", async () => {
  const gemini: AgentSpec = { kind: "cli", provider: "gemini" };
  await expect(install([gemini])).rejects.toThrow(/gemini-cli@.* could not be installed \(404 Not Found\)/);
  const { env } = await install([gemini, { kind: "cli", provider: "opencode" }]);
  expect(findProgram("opencode", env)).toContain("untilgreen-agents");
});
