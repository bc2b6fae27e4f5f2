import { networkInterfaces } from "node:os";
import { execa } from "execa";
import { expect, test } from "vitest";
import { toolPath } from "./tools.ts";

test("the real tests have loopback and no other network", () => {
  expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
});

test("bubblewrap can still make a process namespace of its own in there", async () => {
  const flags = "--ro-bind / / --dev /dev --proc /proc --unshare-pid --die-with-parent --cap-drop ALL".split(" ");
  const { stdout } = await execa(toolPath("bwrap"), [...flags, "/bin/sh", "-c", "echo $$"]);
  expect(stdout).toBe("2");
});
