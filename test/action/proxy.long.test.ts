import { expect, onTestFinished, test } from "vitest";
import { DIRECT_HOST, PROXIED_HOST, putBehindProxy } from "../stand-in/proxy.ts";
import { APP_BOT, APP_CLIENT_ID } from "../stand-in/state.ts";
import { appKeys } from "../stand-in/tokens.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { FIX } from "../support/scripted-agent.ts";

async function proxiedProject(host: string, options?: Parameters<typeof hostedProject>[1]) {
  const project = await hostedProject({ "1.1": FIX, "2.1": "echo why > NOTES.md" }, options);
  const proxy = await putBehindProxy(project.gh, host);
  onTestFinished(() => proxy.close());
  return { ...project, proxy };
}

test("takes a label to a pull request, and reads a failed CI job's log, through https_proxy", async () => {
  const { gh, agent, label, run, gate, proxy } = await proxiedProject(PROXIED_HOST);
  const { outputs, log } = await label({ env: proxy.env });
  expect(outputs.outcome, log).toBe("passed");
  expect(gh.git("show", `${outputs.branch}:answer.txt`)).toBe("42");
  expect(gh.pulls).toMatchObject([{ head: outputs.branch, draft: false }]);
  expect(gate()?.state).toBe("success");
  expect(gh.requests.map(({ path }) => path)).toContain("/graphql");

  const jobs = [{ name: "lint", conclusion: "failure", log: "Error: NOTES.md is missing\n" }];
  const second = await run(gh.finishCi({ sha: gh.pulls[0].headSha, workflow: "CI", jobs }), { env: proxy.env });
  expect(second.outputs.outcome, second.log).toBe("passed");
  expect(agent.prompt("2.1")).toContain("Error: NOTES.md is missing");
  expect(new Set(proxy.tunnels.map(({ target }) => target))).toEqual(new Set([proxy.authority]));
});

test("mints an app's token on GHES through an HTTPS_PROXY that has a password", async () => {
  const inputs = { "client-id": APP_CLIENT_ID, "private-key": appKeys().privateKey };
  const { gh, label, proxy } = await proxiedProject(PROXIED_HOST, { inputs, standIn: { ghes: true } });
  const { https_proxy, ...trust } = proxy.env;
  const { outputs, log } = await label({ env: { ...trust, HTTPS_PROXY: https_proxy.replace("//", "//user:dummy@") } });
  expect(outputs.outcome, log).toBe("passed");
  expect(gh.pulls).toMatchObject([{ author: APP_BOT }]);
  const mints = gh.requests.filter(({ path }) => path.endsWith("/access_tokens"));
  expect(mints.map(({ body }) => body)).toEqual([{ repositories: ["demo"] }]);
  expect(log.match(/^::add-mask::ghs_/gm)).toHaveLength(1);
  expect(proxy.tunnels[0]?.credentials).toBe("user:dummy");
});

test("goes directly to a host that no_proxy lists", async () => {
  const { label, proxy } = await proxiedProject(DIRECT_HOST);
  // @actions/github compares an IPv6 address with its brackets, and git without them.
  const no_proxy = `other.test,${DIRECT_HOST},${DIRECT_HOST.slice(1, -1)}`;
  const { outputs, log } = await label({ env: { ...proxy.env, no_proxy } });
  expect(outputs.outcome, log).toBe("passed");
  expect(proxy.tunnels).toEqual([]);
});
