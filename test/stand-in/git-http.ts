import { spawn } from "node:child_process";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gitEnvironment } from "./bare-repository.ts";
import { noticePushes } from "./events.ts";
import type { Reply, Request } from "./exchange.ts";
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

// Git runs this for each pushed ref, so a refusal fails that ref alone unless the push is atomic.
const UPDATE_HOOK = `#!/bin/sh
set -f
ref=$1 old=$2 new=$3 none=0000000000000000000000000000000000000000
refuse() { printf '%s\\n' "$@" >&2; exit 1; }
violated() { refuse "error: GH013: Repository rule violations found for $ref." "- $1"; }
case $ref in refs/pull/*) refuse "deny updating a hidden ref";; esac
[ "$new" = $none ] && exit 0
for ruleset in $RULESETS; do
  case $ref in refs/heads/\${ruleset#*:}) ;; *) continue;; esac
  case \${ruleset%%:*} in
    creation) [ "$old" != $none ] || violated "Cannot create ref due to creations being restricted.";;
    update) [ "$old" = $none ] || violated "Cannot update this protected ref.";;
    non_fast_forward)
      [ "$old" = $none ] || git merge-base --is-ancestor "$old" "$new" || violated "Cannot force-push to this branch";;
    required_signatures)
      for commit in $(git rev-list "$new" --not --branches); do
        case $VERIFIED in *$commit*) ;; *) violated "Commits must have verified signatures.";; esac
      done;;
  esac
done
[ -n "$MAY_CHANGE_WORKFLOWS" ] && exit 0
file=$(git log --format= --name-only -c "$new" --not --all -- .github/workflows | grep . | head -n 1)
if [ -z "$file" ] && [ -n "$STALE_REFUSED" ] && [ "$old" = $none ]; then
  case $ref in refs/heads/*) file=$(git diff --name-only --diff-filter=AM HEAD "$new" -- .github/workflows | head -n 1);; esac
fi
[ -z "$file" ] || refuse "refusing to allow a GitHub App to create or update workflow \\\`$file\\\` without \\\`workflows\\\` permission"
`;

export function prepareForHttp({ repository: { dir } }: State): void {
  appendFileSync(join(dir, "config"), CONFIG);
  mkdirSync(join(dir, "hooks"));
  writeFileSync(join(dir, "hooks/update"), UPDATE_HOOK, { mode: 0o755 });
}

function plain(status: number, text: string, headers = {}): Reply {
  return { status, body: Buffer.from(`${text}\n`), headers: { "content-type": "text/plain", ...headers } };
}

function parseCgi(output: Buffer): Reply {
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
      RULESETS: settings.rulesets.map(({ rule, branches }) => `${rule}:${branches}`).join(" "),
      VERIFIED: [...state.verifiedCommits].join(" "),
      MAY_CHANGE_WORKFLOWS: token?.kind !== "actions" && may("workflows:write") ? "1" : "",
      STALE_REFUSED: settings.staleWorkflowsRefused ? "1" : "",
    },
  });
  // The backend may answer without reading all of its input; its answer then says why.
  backend.stdin.on("error", () => {}).end(raw);
  const output = await buffer(backend.stdout);
  if (token && service === "git-receive-pack") noticePushes(state, token);
  return parseCgi(output);
}
