import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { dist } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";
import { type PersonsProject, personsProject, SANDBOX_MODES, TASK } from "./persons-project.ts";

const SOURCES = { "src/by_pth.py": "PRICE = 1\n", "lib/by_finder.py": "PRICE = 1\n", "lib/price": "1\n" };
/** Keeps each file's size and time, so that stale bytecode would hide the edit. */
const RAISE_PRICES = `for file in src/by_pth.py lib/by_finder.py lib/price; do
  touch -r $file $HERE/time; sed -i s/1/2/ $file; touch -r $HERE/time $file
done`;

/** An environment with each way of naming the checkout. pip writes the second kind of script if a path has a space. */
const INSTALL = `python3 -m venv --without-pip "$PWD/.venv"
cd .venv/lib/*/site-packages
echo "$OLDPWD/src" > shop.pth
echo "import __editable___shop_finder" > __editable__.shop.pth
echo "import sys; sys.path.append('$OLDPWD/lib')" > __editable___shop_finder.py
cd "$OLDPWD"
ln -s "$PWD/lib/price" .venv/price
case $PWD in
  *" "*) printf '#!/bin/sh\\n%s\\n%s\\n' "'''exec' \\"$PWD/.venv/bin/python\\" \\"\\$0\\"" "' '''" ;;
  *) echo "#!$PWD/.venv/bin/python" ;;
esac > .venv/bin/report
cat >> .venv/bin/report <<END
import sys, by_pth, by_finder
open(sys.prefix + "/touched", "w")
print(by_pth.PRICE, by_finder.PRICE, open(sys.prefix + "/price").read().strip())
END
chmod +x .venv/bin/report`;

/** Installs the environment in `folder`, and runs the task from a shell in which it is active. */
async function runFrom({ env, base }: PersonsProject, folder: string, prepare = "") {
  const script = `${prepare}\ncd "${folder}"\n${INSTALL}\nPATH="$PWD/.venv/bin:$PATH" exec node "$@"`;
  const args = ["-ec", script, "sh", join(dist, "cli.js"), "run", TASK, "--json"];
  const { stdout, stderr } = await execa("bash", args, { cwd: base, env, extendEnv: false, reject: false });
  return { ...JSON.parse(stdout || "{}"), stderr };
}

describe.each(SANDBOX_MODES)(
  "with sandbox: %s, editable installs, shebangs, links and PATH lead to the copy",
  (sandbox) => {
    test.each([
      ["a plain checkout", "project", ""],
      ["a checkout that is reached through a symlink", "link", "ln -s project link"],
      ["a checkout with a space in its path", "my project", "mv project 'my project'"],
      ["a cache folder with a space in its path", "project", 'export XDG_CACHE_HOME="$PWD/my cache"'],
    ])("for %s", async (_, folder, prepare) => {
      const check = 'test "$(report)" = "2 2 2"';
      const project = personsProject({ "*": `${RAISE_PRICES}; ${FIX}` }, { sandbox, check, files: SOURCES });
      const result = await runFrom(project, folder, prepare);
      expect(result.outcome, result.stderr).toBe("passed");
      expect(result.stderr).toContain("making a private workspace");
      expect(project.has(`../${folder}/.venv/touched`)).toBe(false);
    });
  },
);

test("without a sandbox, a relative link out of the checkout still leads to its target", async () => {
  const project = personsProject({ "*": FIX }, { sandbox: "off", check: "test -f node_modules/linked/index.js" });
  project.sh("mkdir ../linked node_modules; touch ../linked/index.js; ln -s ../../linked node_modules/linked");
  const result = await project.run();
  expect(result.outcome, result.stderr).toBe("passed");
});

test("a loop whose check uses containers says so, and runs in the checkout", async () => {
  const files = { Makefile: "test:\n\tdocker compose run tests\n" };
  const project = personsProject({ "*": `pwd > $HERE/folder; ${FIX}` }, { sandbox: "off", check: "make test", files });
  project.write({ "../bin/docker": "#!/bin/sh\n" });
  const result = await project.run();
  expect(result.outcome, result.stderr).toBe("passed");
  expect(result.stderr).toContain("cannot run in a private copy, because a check uses containers (docker)");
  expect(result.stderr).toContain("do not edit files");
  expect(project.agent.read("folder")).toBe(`${project.dir}\n`);
});
