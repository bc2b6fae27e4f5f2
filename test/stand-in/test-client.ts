import { execFile } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { App } from "octokit";
import { gitEnvironment } from "./bare-repository.ts";
import type { StandIn } from "./index.ts";
import type { Json } from "./schemas.ts";

export const FILES = {
  "a.txt": "one\ntwo\n",
  ".github/workflows/untilgreen.yml":
    "name: untilgreen\nrun-name: 'loop #${{ inputs.number || github.event.issue.number }}'\n" +
    "on:\n  workflow_dispatch:\n    inputs:\n      number: {}\n",
};

/** Plain HTTP and git, for the stand-in's own tests. A path without a leading slash is under the repository. */
export function client(gh: StandIn, token = gh.actionsToken()) {
  async function send(method: string, url: string, body?: Json) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
    const isJson = response.headers.get("content-type")?.includes("json");
    const data: Json = await (isJson ? response.json() : response.text());
    return { status: response.status, headers: response.headers, data };
  }
  return {
    rest(route: string, body?: Json) {
      const [method = "", path = ""] = route.split(" ");
      return send(method, gh.apiUrl + (path.startsWith("/") ? path : `/repos/acme/demo/${path}`), body);
    },
    graphql: async (query: string, variables?: Json) => (await send("POST", gh.graphqlUrl, { query, variables })).data,
    async clone() {
      const dir = mkdtempSync(join(gh.state.scratch, "clone-"));
      const options = { cwd: dir, env: { ...gitEnvironment(), GIT_TERMINAL_PROMPT: "0" } };
      const git = async (...args: string[]) => (await promisify(execFile)("git", args, options)).stdout.trim();
      await git("clone", "--depth=1", gh.cloneUrl.replace("//", `//x-access-token:${token}@`), ".");
      return { dir, git };
    },
  };
}

/** A client that signs in as the app itself, with a JWT. */
export async function appClient(gh: StandIn) {
  const { APP_ID: appId, PRIVATE_KEY: privateKey } = gh.appEnv();
  const { token } = (await new App({ appId, privateKey }).octokit.auth({ type: "app" })) as { token: string };
  return client(gh, token);
}
