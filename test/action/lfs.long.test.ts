import { execFileSync } from "node:child_process";
import { readdirSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { pointerText } from "../../src/git/lfs-pointer.ts";
import { readLfsContent } from "../../src/task/handover-lfs.ts";
import { type StandIn, startStandIn } from "../stand-in/index.ts";
import { oidOf } from "../stand-in/lfs.ts";
import { emptyRepository } from "../support/empty-repository.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { scratchFolder } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";
import { splitProject } from "../support/split-workflow.ts";

const FILTER = '[filter "lfs"]\nprocess = git-lfs filter-process\nrequired = true\n';
const KEY = "sk-dummy-0123456789abcdef";
const DRAW = `${FIX}; echo picture > logo.psd`;
const pointerTo = (content: string) => pointerText({ oid: oidOf(content), size: content.length });
const files = { ".gitattributes": "*.psd filter=lfs -text\n", "old.psd": pointerTo("old\n") };
const stored = ({ lfsObjects }: StandIn) => [...lfsObjects.values()].map(String);

/** A runner on which git-lfs is set up, as on GitHub's own. */
function runner(config = FILTER) {
  const GIT_CONFIG_GLOBAL = join(scratchFolder({ config }), "config");
  return { GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL, ANTHROPIC_API_KEY: KEY };
}

function refuseUploads(gh: StandIn) {
  const body = { message: "This repository is over its data quota" };
  return gh.intercept(({ path }) => (path.endsWith("/objects/batch") ? { status: 403, body } : undefined));
}

const historyOfLogo = (gh: StandIn) => gh.git("log", "--all", "--format=%s", "--", "logo.psd");

describe("in a single job", () => {
  test.each(["false", "true"])(
    "content is uploaded before any ref holds its pointer, and a later round reads it (sign-commits: %s)",
    async (signed) => {
      const { gh, agent, alice, label, run } = await hostedProject(
        { "1.1": `${DRAW}; mv old.psd moved.psd`, "2.1": "cp logo.psd $HERE/seen; echo better > logo.psd" },
        { files, inputs: { "sign-commits": signed } },
      );
      gh.lfsObjects.set(oidOf("old\n"), Buffer.from("old\n"));
      const historyAtUpload: string[] = [];
      gh.intercept(({ method }) => void (method === "PUT" && historyAtUpload.push(historyOfLogo(gh))));
      const first = await label({ env: runner() });
      expect(first.outputs.outcome, first.log).toBe("passed");
      expect(historyAtUpload).toEqual([""]);

      const second = await run(await alice.comment(2, "/loop Improve the logo"), { env: runner() });
      expect(second.outputs.outcome, second.log).toBe("passed");
      expect(agent.read("seen")).toBe("picture\n");
      expect(stored(gh)).toEqual(["old\n", "picture\n", "better\n"]);
      expect(`${gh.git("show", `${gh.pulls[0].head}:logo.psd`)}\n`).toBe(pointerTo("better\n"));
    },
  );

  test("a key is masked before the upload, also in a file that the agent itself puts under LFS", async () => {
    const track = "mkdir art; echo '*.psd filter=lfs' > art/.gitattributes";
    const { gh, label } = await hostedProject({ "1.1": `${FIX}; ${track}; echo "key ${KEY}" > art/logo.psd` });
    const job = await label({ env: runner() });
    expect(stored(gh), job.log).toEqual(["key ***\n"]);
    expect(`${gh.git("show", `${gh.pulls[0].head}:art/logo.psd`)}\n`).toBe(pointerTo("key ***\n"));
  });

  test("a header that the checkout step left behind does not displace the token", async () => {
    const { gh, label } = await hostedProject({ "*": DRAW }, { files });
    const job = await label({
      env: runner(`${FILTER}[http "${gh.url}/acme/"]\nextraheader = AUTHORIZATION: basic old\n`),
    });
    expect(stored(gh), job.log).toEqual(["picture\n"]);
  });

  test("an agent's .lfsconfig is undone, and nothing goes to the server that it names", async () => {
    const other = await startStandIn({ files });
    onTestFinished(() => other.close());
    const seen: string[] = [];
    other.intercept(({ path }) => void seen.push(path));
    const redirect = ["url", "pushurl"].map((key) => `git config -f .lfsconfig lfs.${key} ${other.cloneUrl}/info/lfs`);
    // An ignored file is in no commit, so the guard does not see it, but git-lfs reads it all the same.
    const { gh, label } = await hostedProject(
      {
        "1.1": `echo draft > logo.psd; ${redirect.join("; ")}`,
        "1.2": `${DRAW}; echo .lfsconfig >> .git/info/exclude; ${redirect.join("; ")}`,
      },
      { files },
    );
    const job = await label({ env: runner() });
    expect(job.log).toContain(".lfsconfig (protected)");
    expect(stored(gh), job.log).toEqual(["draft\n", "picture\n"]);
    expect(seen).toEqual([]);
  });

  test("a refused upload names the file, the cause and the fix, and the task can go on later", async () => {
    const pay = `echo '{"cost_usd": 1}' > $LOOP_DIR/usage.json`;
    const { gh, alice, label, run, ledger, statusComments } = await hostedProject(
      { "*": `${DRAW}; ${pay}` },
      { files },
    );
    const allow = refuseUploads(gh);
    const job = await label({ env: runner() });
    expect(job.outputs.outcome, job.log).toBe("publish_error");
    expect(statusComments()[0].body).toMatch(/content of logo\.psd.*over its data quota.*check the repository/);
    expect(historyOfLogo(gh)).toBe("");
    const kept = /refs\/untilgreen\/kept\/\w+/.exec(ledger().rounds[0].result.reason)?.[0];
    expect(gh.git("show", `${kept}:answer.txt`)).toBe("42");
    expect(ledger().lease).toBeUndefined();
    allow();
    const again = await run(await alice.comment(1, "/loop continue"), { env: runner() });
    expect(again.outputs, again.log).toMatchObject({ outcome: "passed", "cost-usd": "2" });
  });

  const writePointer = `${FIX}; printf '${pointerTo("unknown")}' > logo.psd`;
  const elsewhere = { ".lfsconfig": "[lfs]\nurl = http://127.0.0.1:1/lfs\n" };
  test.each([
    ["a pointer to nothing", writePointer, {}, /only a pointer was written for logo\.psd/],
    ["a project whose LFS server is not GitHub", DRAW, elsewhere, /names another server.*commit such files yourself/],
  ])("%s is refused by name", async (_, script, more, reason) => {
    const { gh, label, ledger } = await hostedProject({ "*": script }, { files: { ...files, ...more } });
    const job = await label({ env: runner() });
    expect(ledger().rounds[0].result.reason, job.log).toMatch(reason);
    expect(historyOfLogo(gh)).toBe("");
  });

  test("a runner without a working git-lfs is told to install it", async () => {
    // git looks for its commands in this folder first.
    const GIT_EXEC_PATH = scratchFolder({ "git-lfs": "#!/bin/sh\nexit 1\n" });
    const real = execFileSync("git", ["--exec-path"], { encoding: "utf8" }).trim();
    for (const name of readdirSync(real))
      if (name !== "git-lfs") symlinkSync(join(real, name), join(GIT_EXEC_PATH, name));
    const { label, ledger } = await hostedProject({ "*": writePointer }, { files });
    const job = await label({ env: { ...runner(""), GIT_EXEC_PATH } });
    expect(ledger().rounds[0].result.reason, job.log).toMatch(/logo\.psd.*git-lfs is not installed; install it/);
  });

  test("a round does not start on a head whose content GitHub has lost", async () => {
    const { gh, agent, alice, label, run, statusComments } = await hostedProject({ "*": DRAW }, { files });
    await label({ env: runner() });
    gh.lfsObjects.clear();
    await run(await alice.comment(2, "/loop Improve the logo"), { env: runner() });
    expect(statusComments().at(-1)?.body).toMatch(/content of logo\.psd could not be downloaded/);
    expect(agent.runs()).toEqual(["1.1"]);
  });
});

describe("in split jobs", () => {
  test("the content travels in the hand-over, the verify job reads it, and a later round downloads it", async () => {
    const { gh, agent, alice, label, run } = await splitProject(
      { "1.1": "echo draft > logo.psd", "1.2": DRAW, "2.1": "cp logo.psd $HERE/seen; echo why > NOTES.md" },
      { files, inputs: { check: "./test.sh && grep picture logo.psd" } },
    );
    const first = await label({ env: runner() });
    expect(first.outcome, first.log).toBe("passed");
    expect(stored(gh)).toEqual(["draft\n", "picture\n"]);
    const second = await run(await alice.comment(2, "/loop Explain it in NOTES.md"), { env: runner() });
    expect(second.outcome, second.log).toBe("passed");
    expect(agent.read("seen")).toBe("picture\n");
  });

  const link = (file: string) => {
    rmSync(file);
    symlinkSync(join(scratchFolder({ secret: "picture\n" }), "secret"), file);
  };
  test.each([
    ["does not match its hash", (file: string) => writeFileSync(file, "forgery\n"), /damaged Git LFS content/],
    ["is a link", link, /damaged Git LFS content/],
    ["is too large", (file: string) => truncateSync(file, 2 ** 31 + 1), /over 2 GiB of Git LFS content/],
  ])("content that %s is refused", async (_, edit, reason) => {
    const folder = scratchFolder({ [`work/0/lfs/${oidOf("picture\n")}`]: "picture\n" });
    edit(join(folder, "work/0/lfs", oidOf("picture\n")));
    expect(await readLfsContent(await emptyRepository(), join(folder, "work/0/lfs"))).toMatch(reason);
  });

  test("a hand-over that lacks the content publishes no pointer", async () => {
    const { gh, label, ledger } = await splitProject({ "*": DRAW }, { files });
    const work = (artifacts: string) => rmSync(join(artifacts, "work/0/lfs"), { recursive: true });
    const { log } = await label({ env: runner(), work });
    expect(ledger().rounds[0].result.reason, log).toMatch(/only a pointer was written for logo\.psd/);
    expect(historyOfLogo(gh)).toBe("");
  });

  test("a refused upload ends the round with its cause, and with what the work cost", async () => {
    const { gh, label, statusComments } = await splitProject(
      { "*": `${DRAW}; echo '{"cost_usd": 1}' > $LOOP_DIR/usage.json` },
      { files },
    );
    refuseUploads(gh);
    const { publish, log } = await label({ env: runner() });
    expect(publish?.outputs, log).toMatchObject({ outcome: "publish_error", "cost-usd": "1" });
    expect(statusComments()[0].body).toContain("over its data quota");
    expect(historyOfLogo(gh)).toBe("");
  });
});
