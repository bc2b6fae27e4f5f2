import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { identityOf } from "../../src/process/identity.ts";
import { tryLock } from "../../src/process/lock.ts";
import { scratchFolder } from "../support/scratch.ts";

const parent = identityOf(process.ppid);

test.each([
  ["a running process", parent, { holder: process.ppid }],
  ["an earlier process with a running one's id", parent.replace(/ \d+/, " 1"), { inherited: true }],
  ["the first release, with an id that another program has now", String(process.ppid), { inherited: true }],
  ["nobody, since a power cut emptied it", "", { inherited: true }],
])("a lock held by %s", (_, lock, result) => {
  expect(tryLock(join(scratchFolder({ lock }), "lock"))).toMatchObject(result);
});

test("a process that died while it took a lock over blocks nobody", () => {
  const folder = scratchFolder({ lock: "999999999 1", "lock.takeover": "999999998 1" });
  expect(tryLock(join(folder, "lock"))).toMatchObject({ inherited: true });
});

test("of several processes that find the same stale locks, exactly one takes each", async () => {
  const names = Array.from({ length: 300 }, (_, at) => `lock-${at}`);
  const folder = scratchFolder(Object.fromEntries(names.map((name) => [name, "999999999 1"])));
  const contents = `import { tryLock } from ${JSON.stringify(resolve("src/process/lock.ts"))};
    process.on("message", (names) => process.send(names.filter((name) => !("holder" in tryLock(name)))));
    process.send("ready");`;
  const outfile = join(folder, "taker.cjs");
  buildSync({ stdin: { contents, resolveDir: "." }, bundle: true, platform: "node", outfile });
  const takers = [1, 2, 3, 4].map(() => spawn(process.execPath, [outfile], { cwd: folder, stdio: [0, 1, 2, "ipc"] }));
  await Promise.all(takers.map((taker) => once(taker, "message")));
  for (const taker of takers) taker.send(names);
  const taken = await Promise.all(takers.map((taker) => once(taker, "message")));
  for (const taker of takers) taker.kill();
  expect(taken.flatMap(([own]) => own).sort()).toEqual(names.toSorted());
});
