import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gitEnvironment } from "./bare-repository.ts";
import { noticePushes } from "./events.ts";
import type { Reply, Request } from "./exchange.ts";
import { hookEnvironment, UPDATE_HOOK, withReasons } from "./push-rules.ts";
import { FULL_NAME, type State } from "./state.ts";
import { grants } from "./tokens.ts";

export const GIT_PATH = /^\/([^/]+\/[^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)$/;

const CONFIG = `[http]
receivepack = true
[uploadpack]
allowAnySHA1InWant = true
allowFilter = true
[receive]
autogc = false
`;

export function prepareForHttp({ repository: { dir } }: State): void {
  appendFileSync(join(dir, "config"), CONFIG);
  mkdirSync(join(dir, "hooks"));
  writeFileSync(join(dir, "hooks/update"), UPDATE_HOOK, { mode: 0o755 });
}

function plain(status: number, text: string, headers = {}): Reply {
  return { status, body: Buffer.from(`${text}\n`), headers: { "content-type": "text/plain", ...headers } };
}

function parseCgi(output: Buffer): Reply & { body: Buffer } {
  const end = output.indexOf("\r\n\r\n");
  const lines = output.subarray(0, end).toString().split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
  return { status: Number.parseInt(Status, 10), headers, body: output.subarray(end + 4) };
}

export async function answerGit(state: State, request: Request): Promise<Reply> {
  const { token, url, headers, raw } = request;
  const { settings } = state;
  const [, name, service] = GIT_PATH.exec(request.path) ?? [];
  const pushing = (url.searchParams.get("service") ?? service) === "git-receive-pack";
  const anonymous = !headers.authorization && !pushing && !settings.private;
  if (!anonymous && (!token || !/^basic /i.test(headers.authorization ?? ""))) {
    return plain(401, "Invalid username or token.", { "www-authenticate": 'Basic realm="GitHub"' });
  }
  const may = (need: string) => token !== undefined && grants(token.permissions, need);
  if (name !== FULL_NAME || (settings.private && !may("contents:read"))) return plain(404, "Repository not found.");
  if (pushing && !may("contents:write")) return plain(403, `Permission to ${FULL_NAME}.git denied to ${token?.login}.`);

  // Before a large push, git tries its credentials with a request that holds only "0000".
  const timesOut = service === "git-receive-pack" && raw.length > 4 && settings.pushTimeouts > 0;
  if (timesOut) settings.pushTimeouts--;
  const reasonsFile = join(state.scratch, `refusals-${randomUUID()}`);
  const backend = spawn("git", ["http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      ...gitEnvironment(),
      GIT_PROJECT_ROOT: state.scratch,
      GIT_HTTP_EXPORT_ALL: "1",
      PATH_INFO: `/${FULL_NAME}.git/${service}`,
      REQUEST_METHOD: request.method,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: headers["content-type"],
      CONTENT_LENGTH: String(raw.length),
      HTTP_CONTENT_ENCODING: headers["content-encoding"],
      HTTP_GIT_PROTOCOL: headers["git-protocol"]?.toString(),
      ...hookEnvironment(state, token, `${state.url}/${FULL_NAME}`, reasonsFile),
      TIMES_OUT: timesOut ? "1" : "",
    },
  });
  // The backend may answer without reading all of its input; its answer then says why.
  backend.stdin.on("error", () => {}).end(raw);
  const output = await buffer(backend.stdout);
  if (token && service === "git-receive-pack") noticePushes(state, token);
  const reply = parseCgi(output);
  return { ...reply, body: withReasons(reply.body, reasonsFile) };
}
