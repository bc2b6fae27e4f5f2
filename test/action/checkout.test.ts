import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCheckout, trustingWorkspace } from "../../src/action/checkout.ts";
import { gitEnvironment } from "../stand-in/bare-repository.ts";
import { scratchFolder } from "../support/scratch.ts";

const CHECKOUT = "it's here!";

/** Two repositories that git takes for another user's, one inside the workspace and one beside it. */
function foreignRepositories() {
  const root = scratchFolder({ [`work/${CHECKOUT}/web/a.txt`]: "a", "beside/a.txt": "a" });
  for (const folder of [`work/${CHECKOUT}`, "beside"])
    execFileSync("git", ["init", "-q"], { cwd: join(root, folder), env: gitEnvironment() });
  const GITHUB_WORKSPACE = join(root, "work");
  const env = { ...gitEnvironment(), GITHUB_WORKSPACE, GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" };
  return (directory: string, more = {}) =>
    openCheckout(join(GITHUB_WORKSPACE, directory), trustingWorkspace({ ...env, ...more }, directory));
}

test("a checkout below the workspace is trusted, and the settings that the job already had stay", async () => {
  const repo = await foreignRepositories()(`${CHECKOUT}/web`, { GIT_CONFIG_PARAMETERS: "'user.name=Kept'" });
  expect(await repo.text(["config", "user.name"])).toBe("Kept");
  repo.close();
});

test("a repository outside the workspace is not trusted", async () => {
  await expect(foreignRepositories()("../beside")).rejects.toThrow(
    /belongs to another user; keep the checkout inside GITHUB_WORKSPACE, and install git 2\.38/,
  );
});
