import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import type { Environment } from "../../src/process/environment.ts";
import { bubblewrapFor, type Role } from "../../src/workspace/sandbox/layout.ts";
import { loopedProject } from "../support/looped-project.ts";
import { type Files, scratchFolder } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";

const OTHER_ROLES = ["agent", "reviewer", "check"] as const;
const TEMP = "home/work/_temp";
const PROJECT = "home/work/project";

/** A runner's folders, and a shell in the sandbox over them. In a variable's value, `~` stands for HOME. */
function runner(files: Files = {}, variables: Record<string, string> = {}) {
  const base = scratchFolder({ [`${PROJECT}/web/a.txt`]: "", [`${TEMP}/credentials`]: "dummy", ...files });
  const at = (path: string) => join(base, path);
  const given = Object.entries({ PATH: "/usr/bin:/bin", HOME: "~", RUNNER_TEMP: "~/work/_temp", ...variables });
  const env: Environment = Object.fromEntries(given.map(([name, value]) => [name, value.replaceAll("~", at("home"))]));
  const confine = bubblewrapFor({
    ...{ root: at(PROJECT), files: at(PROJECT), privateFolders: [], env, agentHome: [".claude", ".config/opencode"] },
    ...{ scratch: at("round"), loopDir: at("round/loop"), binDir: at("round/bin"), checkCache: at("round/cache") },
    ...{ homes: at("round/homes"), setupHome: at("round/setup-home"), ownCode: [], readOnly: [] },
  });
  const wrap = (role: Role, script: string) => confine(["sh", "-ec", script], { role, git: [], cwd: at(PROJECT) });
  /** Returns all that the script printed, errors included. */
  const sh = (role: Role, script: string) => {
    const [file = "", ...args] = wrap(role, script);
    const { stdout, stderr } = spawnSync(file, args, { env, encoding: "utf8" });
    return stdout + stderr;
  };
  const writers = (folder: string) => OTHER_ROLES.filter((role) => sh(role, `touch ${folder}/${role}`) === "");
  return { at, wrap, sh, writers };
}

const install = (folder: string) => `mkdir -p ${folder}; echo installed > ${folder}/it`;

test("through the CLI, setup installs once and on disk, and the agent and the check use that install", async () => {
  const notes = scratchFolder();
  const browser = "~/.cache/ms-playwright/chromium/chrome";
  // The fourth field of mountinfo is the folder that is mounted.
  const note = (who: string) =>
    `echo ${who} $(stat -c %d:%i ${browser}) >> ${notes}/seen
     awk '/ms-playwright/ { print $4 }' /proc/self/mountinfo >> ${notes}/sources`;
  const setup = `[ -e ${browser} ] || { mkdir -p ${dirname(browser)}; touch ${browser}; echo once >> ${notes}/installs; }
    ${note("setup")}`;
  const { project, run } = loopedProject(
    { "*": `${note("agent")}\n${FIX}` },
    { sandbox: "required", setup, checks: { test: `${note("check")}\n./test.sh` } },
  );

  const result = await run();

  const lines = (name: string) => [...new Set(readFileSync(join(notes, name), "utf8").trim().split("\n"))];
  const inode = /\d+:\d+/.exec(lines("seen")[0] ?? "")?.[0];
  expect(result.outcome, result.stderr).toBe("passed");
  expect(readFileSync(join(notes, "installs"), "utf8")).toBe("once\n");
  expect(lines("seen")).toEqual([`setup ${inode}`, `check ${inode}`, `agent ${inode}`]);
  expect(lines("sources")).toEqual([expect.stringContaining("/home/.cache/untilgreen/")]);
  expect(lines("sources")[0]).not.toContain(project.env.TMPDIR);
  expect(existsSync(join(project.env.HOME, ".cache/ms-playwright"))).toBe(false);
});

test.each([
  ["go/pkg/mod", OTHER_ROLES],
  [".nuget/packages", OTHER_ROLES],
  [".cache/Cypress", OTHER_ROLES],
  [".cache/ms-playwright", []],
  [".local/share/uv/python/cpython", []],
  [".dotnet/tools", []],
  [".config/pip", []],
  [".sdk/bin", []],
  [".sdk/data", ["check"]],
])("every role sees the ~/%s that setup made, and %j can write there", (folder, expected) => {
  const { sh, writers, at } = runner({}, { PATH: "~/.sdk/bin:/usr/bin:/bin" });
  // PATH folders under /tmp are made in advance, but this one is to be setup's.
  rmSync(at("home/.sdk"), { recursive: true, force: true });

  expect(sh("setup", install(`~/${folder}`))).toBe("");

  for (const role of OTHER_ROLES) expect(sh(role, `cat ~/${folder}/it`), role).toBe("installed\n");
  expect(writers(`~/${folder}`)).toEqual(expected);
  expect(existsSync(at(`home/${folder}`))).toBe(false);
});

test.each([".cache/ms-playwright", ".cache/puppeteer", ".local/share/uv/python", ".dotnet/tools"])(
  "setup adds to a ~/%s that exists, and no other role can change what it added",
  (folder) => {
    const { sh, writers } = runner({ [`home/${folder}/old/it`]: "old\n" });

    expect(sh("setup", install(`~/${folder}/new`))).toBe("");

    expect(sh("agent", `cat ~/${folder}/old/it ~/${folder}/new/it`)).toBe("old\ninstalled\n");
    expect(writers(`~/${folder}/new`)).toEqual([]);
  },
);

test("setup's dot-files reach every role, and an edit to one stays with the role that made it", () => {
  const { sh } = runner({ "home/.gitconfig": "real\n", "home/.ssh/key": "real\n" });
  sh("setup", "echo setup > ~/.gitconfig; mkdir ~/.ssh; touch ~/.ssh/known_hosts");

  expect(sh("agent", "echo agent >> ~/.gitconfig; echo agent > ~/.npmrc; cat ~/.gitconfig")).toBe("setup\nagent\n");
  expect(sh("check", "cat ~/.gitconfig ~/.npmrc 2>&-; :")).toBe("setup\n");
  expect(sh("check", "echo check > ~/.profile; ls ~/.ssh")).toBe("known_hosts\n");
  expect(sh("setup", "cat ~/.gitconfig ~/.npmrc ~/.profile 2>&-; :")).toBe("setup\n");

  sh("setup", "echo again > ~/.gitconfig");
  expect(sh("check", "cat ~/.gitconfig")).toBe("again\n");
});

test("setup cannot give an agent settings or a cloud login, directly or through a link", () => {
  const { sh } = runner();
  sh("setup", `${install("~/.claude")}; ${install("~/.aws")}; ${install("~/other/opencode")}; ln -s other ~/.config`);

  expect(sh("agent", "cat ~/other/opencode/it ~/.claude/it ~/.aws/it ~/.config/opencode/it 2>&-")).toBe("installed\n");
});

test("a link that setup left is copied, so it neither shows a hidden folder nor makes one writable", () => {
  const { sh } = runner({ "home/private/kept": "" });
  sh("setup", 'ln -s "$RUNNER_TEMP" ~/.npm; ln -s ~/private ~/.ivy2');

  expect(sh("agent", "ls -A ~/.npm/")).toBe("");
  expect(sh("agent", "touch ~/.ivy2/new")).toContain("Read-only");
});

test("a link or a read-only folder that an agent left at a mount point is replaced", () => {
  const { sh, at } = runner({ "outside/kept": "" });
  sh("agent", `ln -s ${at("outside")} ~/go; mkdir -p ~/.toolrc/a/b; chmod -R a-w ~/.toolrc`);
  sh("setup", `${install("~/go")}; echo settings > ~/.toolrc`);

  expect(sh("agent", "cat ~/go/it ~/.toolrc")).toBe("installed\nsettings\n");
  expect(readdirSync(at("outside"))).toEqual(["kept"]);
});

test("a file that was deleted from the real HOME does not live on as an empty one", () => {
  const { sh, at } = runner({ "home/.bash_profile": "real\n" });
  expect(sh("setup", "cat ~/.bash_profile")).toBe("real\n");
  rmSync(at("home/.bash_profile"));

  for (const role of ["check", "setup"] as const) expect(sh(role, "cat ~/.bash_profile"), role).toContain("No such");
});

test("a setup that installs nothing adds no mount", () => {
  const { sh, wrap } = runner({ "home/.local/bin/tool": "", "home/.local/lib/it": "", "home/.cache/tool/it": "" });
  const before = wrap("agent", ":");

  sh("setup", ":");

  expect(wrap("agent", ":")).toEqual(before);
});

test("pnpm/action-setup: the store is shared, and the folder around it, which is on the PATH, is read-only", () => {
  const PNPM_HOME = "~/setup-pnpm/node_modules/.bin";
  const { sh, writers } = runner(
    { "home/setup-pnpm/node_modules/.bin/pnpm": "" },
    { PNPM_HOME, PATH: `${PNPM_HOME}:/usr/bin:/bin` },
  );

  expect(sh("setup", `${install("$PNPM_HOME/store/v10")}; ${install("$PNPM_HOME/.tools/pnpm")}`)).toBe("");

  expect(writers("$PNPM_HOME/store/v10")).toEqual(OTHER_ROLES);
  expect(writers("$PNPM_HOME/.tools/pnpm")).toEqual([]);
  expect(writers("$PNPM_HOME")).toEqual([]);
});

const SETUP_UV = {
  UV_CACHE_DIR: "~/work/_temp/setup-uv-cache",
  UV_PYTHON_INSTALL_DIR: "~/work/_temp/uv-python-dir",
  UV_TOOL_DIR: "~/work/_temp/uv-tool-dir",
  UV_TOOL_BIN_DIR: "~/work/_temp/uv-tool-bin-dir",
  PATH: "~/work/_temp/uv-python-dir:~/work/_temp/uv-tool-bin-dir:/usr/bin:/bin",
};

test("setup-uv: its folders in RUNNER_TEMP are shared, and the rest stays hidden", () => {
  const { sh, writers } = runner({}, SETUP_UV);
  const programs = ["$UV_PYTHON_INSTALL_DIR", "$UV_TOOL_DIR/ruff", "$UV_TOOL_BIN_DIR"];
  const folders = ["$UV_CACHE_DIR", ...programs];

  expect(sh("setup", folders.map(install).join("\n"))).toBe("");

  expect(sh("agent", `cat ${folders.map((folder) => `${folder}/it`).join(" ")}`)).toBe("installed\n".repeat(4));
  expect(writers("$UV_CACHE_DIR")).toEqual(OTHER_ROLES);
  expect(programs.flatMap(writers)).toEqual([]);
  expect(writers("$UV_TOOL_DIR")).toEqual(OTHER_ROLES);
  expect(sh("setup", "ls $UV_TOOL_DIR")).toBe("ruff\n");
  for (const role of ["setup", ...OTHER_ROLES] as const)
    expect(sh(role, "cat $RUNNER_TEMP/credentials"), role).toContain("No such");
});

test.each([
  ["home/.local/share/uv/tools", {}],
  [`${TEMP}/uv-tool-dir`, SETUP_UV],
])("uvx can write its lock in %s, and the real lock stays as it was", (folder, variables) => {
  const { sh, at } = runner({ [`${folder}/.lock`]: "" }, variables);

  expect(sh("check", `echo locked > ${at(folder)}/.lock`)).toBe("");
  expect(readFileSync(at(`${folder}/.lock`), "utf8")).toBe("");
});

test("setup-uv: without a setup, a check can install a Python for itself", () => {
  const { sh, at } = runner({}, SETUP_UV);

  expect(sh("check", install("$UV_PYTHON_INSTALL_DIR"))).toBe("");
  expect(readdirSync(at(`${TEMP}/uv-python-dir`))).toEqual([]);
});

test.each(["UV_CACHE_DIR", "UV_TOOL_DIR", "DOTNET_CLI_HOME"])("%s does not show RUNNER_TEMP by naming it", (name) => {
  const { sh } = runner({}, { [name]: "~/work/_temp" });

  for (const role of ["setup", "agent"] as const) expect(sh(role, "ls -A $RUNNER_TEMP"), role).toBe("");
});

test("setup-node: its .npmrc can be read, unless it holds the job's token", () => {
  const GITHUB_TOKEN = "ghs_dummy0123456789abcdef";
  const variables = { NPM_CONFIG_USERCONFIG: "~/work/_temp/.npmrc", GITHUB_TOKEN };
  const withSettings = (text: string) => runner({ [`${TEMP}/.npmrc`]: text }, variables).sh;
  const sh = withSettings("registry=https://example.invalid/\n");

  expect(sh("setup", "cat $NPM_CONFIG_USERCONFIG")).toBe("registry=https://example.invalid/\n");
  expect(sh("agent", "echo more >> $NPM_CONFIG_USERCONFIG")).toContain("Read-only");
  expect(withSettings(`_authToken=${GITHUB_TOKEN}\n`)("setup", "ls -A $RUNNER_TEMP")).toBe("");
});

test.each([
  ["in HOME", "home", {}],
  ["on the PATH", "home", { PATH: "~/.dotnet:/usr/bin:/bin" }],
  ["in DOTNET_CLI_HOME", `${TEMP}/dotnet`, { DOTNET_CLI_HOME: "~/work/_temp/dotnet" }],
])(".NET: with .dotnet %s, each role writes its own first-run files and sees setup's tools", (_, folder, variables) => {
  const { sh, writers, at } = runner({ [`${folder}/.dotnet/dotnet`]: "" }, variables);
  const dotnet = at(`${folder}/.dotnet`);

  expect(sh("setup", install(`${dotnet}/tools`))).toBe("");

  expect(writers(dotnet)).toEqual(OTHER_ROLES);
  expect(sh("check", `ls ${dotnet}; cat ${dotnet}/tools/it`)).toBe("check\ndotnet\ntools\ninstalled\n");
  expect(sh("agent", `echo > ${dotnet}/dotnet`)).toContain("Read-only");
  expect(readdirSync(dotnet)).toEqual(["dotnet"]);
});
