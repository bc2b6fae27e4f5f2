import { expect, onTestFinished, test } from "vitest";
import { Dialogue } from "../../src/process/dialogue.ts";

const ECHO = 'while read -r word; do [ "$word" != die ] || { echo "cannot go on" >&2; exit 1; }; echo "$word"; done';

function echoing(argv = ["/bin/sh", "-c", ECHO]) {
  const dialogue = new Dialogue(argv, { cwd: "/", env: {} });
  onTestFinished(() => dialogue.close());
  return async (word: string) =>
    (await dialogue.ask(`${word}\n`, (output) => (output.includes("\n") ? output.length : undefined))).toString();
}

test("requests that are made together each get their own answer", async () => {
  expect(await Promise.all(["a", "b", "c"].map(echoing()))).toEqual(["a\n", "b\n", "c\n"]);
});

test("a program that dies fails the request in its own words, and starts again for the next", async () => {
  const ask = echoing();
  await expect(ask("die")).rejects.toThrow("cannot go on");
  expect(await ask("again")).toBe("again\n");
});

test("a program that cannot start fails the request", async () => {
  await expect(echoing(["/absent"])("a")).rejects.toThrow("/absent ended unexpectedly");
});
