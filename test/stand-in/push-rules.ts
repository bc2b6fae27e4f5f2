import { existsSync, readFileSync } from "node:fs";
import type { Token } from "./records.ts";
import type { State } from "./state.ts";
import { grants } from "./tokens.ts";

/** Git runs this for each pushed ref, so a refusal fails that ref alone unless the push is atomic. */
export const UPDATE_HOOK = `#!/bin/sh
set -f
ref=$1 old=$2 new=$3 none=0000000000000000000000000000000000000000
refuse() { printf '%s %s\\n' "$ref" "$1" >> "$REASONS_FILE"; exit 1; }
violated() {
  printf '%s\\n' "error: GH013: Repository rule violations found for $ref." "" "$@" "" >&2
  refuse "push declined due to repository rule violations"
}
[ -z "$TIMES_OUT" ] ||
  refuse 'Unable to determine if workflow can be created or updated due to timeout; \`workflows\` scope may be required.'
case $ref in refs/pull/*) refuse "deny updating a hidden ref";; esac
[ "$new" = $none ] && exit 0

for ruleset in $RULESETS; do
  case $ref in refs/heads/\${ruleset#*:}) ;; *) continue;; esac
  case \${ruleset%%:*} in
    creation) [ "$old" != $none ] || violated "- Cannot create ref due to creations being restricted.";;
    update) [ "$old" = $none ] || violated "- Cannot update this protected ref.";;
    non_fast_forward)
      [ "$old" = $none ] || git merge-base --is-ancestor "$old" "$new" || violated "- Cannot force-push to this branch";;
    required_signatures)
      for commit in $(git rev-list "$new" --not --branches); do
        case $VERIFIED in *$commit*) ;; *) violated "- Commits must have verified signatures.";; esac
      done;;
  esac
done

secret_locations() {
  for commit in $(git rev-list --reverse "$new" --not --all); do
    git -c core.quotePath=false diff-tree -r -c --root --no-commit-id --name-only --diff-filter=d "$commit" |
      while read -r path; do
        for line in $(git cat-file blob "$commit:$path" | grep -anF -e "$BLOCKED_SECRETS" | cut -d: -f1); do
          printf '%s\\n' "         - commit: $commit" "           path: $path:$line"
        done
      done
  done
}
locations=$([ -z "$BLOCKED_SECRETS" ] || secret_locations)
[ -z "$locations" ] || violated "- GITHUB PUSH PROTECTION
  —————————————————————————————————————————
    Resolve the following violations before pushing again

    - Push cannot contain secrets

     (?) Learn how to resolve a blocked push
     https://docs.github.com/code-security/secret-scanning/working-with-secret-scanning-and-push-protection/working-with-push-protection-from-the-command-line#resolving-a-blocked-push

      —— GitHub Personal Access Token ——————————————————————
       locations:
$locations

       (?) To push, remove secret from commit(s) or follow this URL to allow the secret.
       $REPOSITORY_URL/security/secret-scanning/unblock-secret/$new"

[ -n "$MAY_CHANGE_WORKFLOWS" ] && exit 0
workflows_of() { git ls-tree -r "$1" -- .github/workflows; }
file=$(git log --format= --name-only -c "$new" --not --all -- .github/workflows | grep . | head -n 1)
pushed=$(workflows_of "$new")
if [ -z "$file" ] && [ -n "$pushed" ]; then
  on_branches=$(for tip in $(git rev-parse --branches); do workflows_of "$tip"; done)
  file=$(printf '%s\\n' "$pushed" | grep -vxF -e "$on_branches" | cut -f 2 | head -n 1)
fi
[ -z "$file" ] || refuse "refusing to allow a GitHub App to create or update workflow \\\`$file\\\` without \\\`workflows\\\` permission"
`;

/** The variables that the hook reads. It writes why it refused each ref to `reasonsFile`. */
export function hookEnvironment(state: State, token: Token | undefined, repositoryUrl: string, reasonsFile: string) {
  const { settings } = state;
  const mayChangeWorkflows = token && token.kind !== "actions" && grants(token.permissions, "workflows:write");
  return {
    RULESETS: settings.rulesets.map(({ rule, branches }) => `${rule}:${branches}`).join(" "),
    VERIFIED: [...state.verifiedCommits].join(" "),
    MAY_CHANGE_WORKFLOWS: mayChangeWorkflows ? "1" : "",
    BLOCKED_SECRETS: settings.blockedSecrets.join("\n"),
    REPOSITORY_URL: repositoryUrl,
    REASONS_FILE: reasonsFile,
  };
}

const FLUSH = "0000";
/** The first byte of a packet that holds the status report, as opposed to text for the user. */
const REPORT_BAND = "\x01";

/** Changes each packet of git's wire format, in which four hex digits give a packet's length. */
function mapPackets(stream: string, change: (packet: string) => string): string {
  let changed = "";
  for (let at = 0; at < stream.length; ) {
    const length = Number.parseInt(stream.slice(at, at + 4), 16);
    const packet = length > 0 ? change(stream.slice(at + 4, at + length)) : undefined;
    changed += packet === undefined ? FLUSH : (packet.length + 4).toString(16).padStart(4, "0") + packet;
    at += length || FLUSH.length;
  }
  return changed;
}

/** Git reports only "hook declined", where GitHub gives the reason itself in the `! [remote rejected]` line. */
export function withReasons(reply: Buffer, reasonsFile: string): Buffer {
  if (!existsSync(reasonsFile)) return reply;
  const reasons = readFileSync(reasonsFile, "latin1").split("\n");
  const explain = (status: string) => {
    const ref = /^ng (\S+) hook declined/.exec(status)?.[1];
    const reason = ref && reasons.find((line) => line.startsWith(`${ref} `));
    return reason ? `ng ${reason}\n` : status;
  };
  const explainReport = (packet: string) =>
    packet.startsWith(REPORT_BAND) ? REPORT_BAND + mapPackets(packet.slice(1), explain) : packet;
  return Buffer.from(mapPackets(reply.toString("latin1"), explainReport), "latin1");
}
