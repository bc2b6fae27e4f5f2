import { expect, test } from "vitest";
import { shorten } from "../../src/text/format.ts";
import { Secrets } from "../../src/text/secrets.ts";
import { loopedProject } from "../support/looped-project.ts";
import { FIX } from "../support/scripted-agent.ts";

const env = {
  MODEL: "dummy-key",
  DEPLOY_KEY: "dummy-token-of-a-registry",
  DB_PASSWORD: "postgres",
  SORT_KEY: "finished",
};
const secrets = new Secrets(env, ["MODEL"]);

test.each([
  ["dummy-key", "***", "***"],
  ["dummy-token-of-a-registry", "***", "***"],
  ["Fix the postgres client", "Fix the *** client", "Fix the postgres client"],
  [shorten("got dummy-token-of-a-registry", 25), "got ***…", "got ***…"],
  ["and so on…", "and so on…", "and so on…"],
])("%s is stored as %s, and reaches the agent as %s", (text, stored, prompted) => {
  expect(secrets.mask(text)).toBe(stored);
  expect(secrets.maskKeysAndTokens(text)).toBe(prompted);
});

test("a password that is an ordinary word reaches the prompt, and nothing that is stored or printed", async () => {
  const say = "echo postgres $DEPLOY_KEY";
  const { project, agent } = loopedProject(
    { "1.1": `${say} | tee $LOOP_DIR/summary.md $LOOP_DIR/notes.md; touch one`, "*": FIX },
    { checks: { test: "echo cannot reach $DB_PASSWORD with $DEPLOY_KEY; ./test.sh" } },
  );
  Object.assign(project.env, env);
  const { stdout, stderr } = await project.cli("run", "Fix the postgres client");
  expect(stdout).toContain("PASSED after 2 attempts");

  const prompt = agent.prompt("1.2");
  expect(prompt).toContain("Fix the postgres client");
  expect(prompt).toContain("cannot reach postgres with ***");
  expect(prompt).toMatch(/Notes from earlier attempts.*postgres \*\*\*/s);
  const stored = project.git("log", "-p", "--decorate", "--all");
  expect(stored).toContain("Fix the *** client");
  expect([stored, stdout, stderr].join()).not.toMatch(/postgres|dummy-token/);
  // SORT_KEY's value is also a value of one of the ledger's fields, which must stay readable.
  expect(await project.json("status")).toMatchObject({ outcome: "passed" });
});
