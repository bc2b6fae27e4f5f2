import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { scratchFolder } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";

/** Has plain git name the tree on disk, through an index of its own. */
const TREE_ON_DISK = 'cp .git/index "$HERE/index"; export GIT_INDEX_FILE=$HERE/index; git add -A; git write-tree';
const FILES = { "old.txt": "moved\n", "tool.txt": "run\n", "folder/a.txt": "a\n", "other/a.txt": "b\n", plain: "p\n" };
const ODD = String.raw`
cp answer.txt copy.txt; mv old.txt 'new name.txt'; chmod +x tool.txt
echo a > $'two\nlines'; echo b > ./-rf; echo c > $'caf\xe9'; echo d > ':(top)*"\ü'
printf '\0\1\377\376' > data.bin; printf 'a\r\nb\r\n' > crlf.txt; printf 'end' > open.txt; printf 'caf\351\n' > latin.txt
ln -s answer.txt link; ln -s nowhere dangling; rm -r folder; ln -s other folder; rm plain; mkdir plain; touch plain/empty`;

test.each(["false", "true"])("publishes the very tree that was checked (sign-commits: %s)", async (signed) => {
  const { gh, agent, label, ledger } = await hostedProject(
    { "1.1": `${FIX}; ${ODD}\n${TREE_ON_DISK} > $HERE/tree; git ls-tree -r $(cat $HERE/tree) > $HERE/files` },
    { files: FILES, inputs: { "sign-commits": signed } },
  );
  const job = await label();
  expect(job.outputs.outcome, job.log).toBe("passed");
  const tree = gh.git("rev-parse", `${gh.pulls[0].head}^{tree}`);
  expect(gh.git("ls-tree", "-r", tree), job.log).toBe(agent.read("files").trim());
  expect([agent.read("tree").trim(), ledger().rounds[0].attempts[0].work.tree]).toEqual([tree, tree]);
  expect(gh.git("ls-tree", tree)).toMatch(
    /"caf\\351".*120000 blob \w+\tfolder.*100755 blob \w+\ttool.txt.*two\\nlines/s,
  );
});

test("keeps a submodule as it is, and names a nested repository that it leaves out", async () => {
  const nest = "git init -q inner; git -C inner -c user.name=a -c user.email=a@example.com commit -qm a --allow-empty";
  const files = { ".gitmodules": '[submodule "lib"]\npath = lib\nurl = ./lib\n' };
  const { gh, label } = await hostedProject({ "1.1": `${FIX}; ${nest}` }, { files });
  const gitlink = `160000 commit ${"1".repeat(40)}\tlib`;
  const input = `${gh.git("ls-tree", "main")}\n${gitlink}\n`;
  const tree = execFileSync("git", ["mktree"], { cwd: gh.bareDir, input, encoding: "utf8" }).trim();
  const author = ["-c", "user.name=alice", "-c", "user.email=alice@example.com"];
  gh.git("update-ref", "refs/heads/main", gh.git(...author, "commit-tree", tree, "-p", "main", "-m", "Add lib"));
  const job = await label();
  expect(job.outputs.outcome, job.log).toBe("passed");
  expect(job.log).toContain("inner/ (a nested repository)");
  expect(gh.git("diff", "--name-only", "main", gh.pulls[0].head)).toBe("answer.txt");
  expect(gh.git("ls-tree", gh.pulls[0].head)).toContain(gitlink);
});

test("commits nothing that a check drops, and records each attempt whatever the hooks do", async () => {
  const home = scratchFolder({
    "hooks/pre-commit": "#!/bin/sh\necho rewritten > answer.txt; exit 1\n",
    "hooks/pre-push": "#!/bin/sh\nexit 1\n",
  });
  const env = { GIT_CONFIG_GLOBAL: join(scratchFolder({ config: `[core]\nhooksPath = ${home}/hooks\n` }), "config") };
  const check = "mkdir -p coverage; echo 1 > coverage/lcov.info; echo '<a/>' > junit.xml; ./test.sh";
  const { gh, label } = await hostedProject({ "1.1": WRONG, "1.2": FIX }, { inputs: { check } });
  const job = await label({ env });
  expect(job.outputs.outcome, job.log).toBe("passed");
  expect(gh.git("log", "--format=", "--name-only", `main..${gh.pulls[0].head}`)).toBe("answer.txt\nanswer.txt");
});
