// Writes the parts of GitHub's published schemas that the stand-in uses to test/stand-in/schemas/.
// The packages are hundreds of megabytes installed, so they are fetched here instead of being dependencies.
// Run `npx tsx scripts/extract-schemas.ts` after adding an operation or an event below.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const REST_PACKAGE = "@octokit/openapi@24.0.0";
const WEBHOOK_PACKAGE = "@octokit/openapi-webhooks@12.1.0";

const OPERATIONS = `
  repos/get repos/get-collaborator-permission-level repos/get-content repos/get-branch-rules repos/list-activities
  repos/list-branches repos/create-commit-status repos/list-commit-statuses-for-ref repos/get-combined-status-for-ref
  issues/get issues/list-comments issues/create-comment issues/update-comment issues/get-label issues/create-label
  issues/create issues/update-label issues/add-labels issues/remove-label
  reactions/create-for-issue reactions/create-for-issue-comment reactions/create-for-pull-request-review-comment
  pulls/create pulls/list pulls/get pulls/update pulls/request-reviewers
  pulls/merge pulls/create-review pulls/list-review-comments pulls/create-reply-for-review-comment
  checks/create checks/update checks/get checks/list-for-ref checks/list-annotations
  actions/create-workflow-dispatch actions/get-workflow-run actions/list-workflow-runs-for-repo
  actions/list-workflow-runs actions/cancel-workflow-run actions/list-jobs-for-workflow-run
  actions/download-job-logs-for-workflow-run actions/get-github-actions-default-workflow-permissions-repository
  actions/set-github-actions-default-workflow-permissions-repository
  git/get-ref git/create-blob git/create-tree git/create-commit git/get-commit
  apps/get-authenticated apps/get-repo-installation apps/create-installation-access-token
  apps/list-webhook-deliveries apps/redeliver-webhook-delivery`;

const EVENTS = `
  issues-opened issues-edited issues-labeled issues-unlabeled issues-closed issues-reopened
  issue-comment-created issue-comment-edited
  pull-request-opened pull-request-edited pull-request-labeled pull-request-unlabeled pull-request-closed
  pull-request-reopened pull-request-synchronize pull-request-ready-for-review pull-request-converted-to-draft
  pull-request-review-submitted pull-request-review-dismissed
  pull-request-review-comment-created pull-request-review-thread-resolved
  check-run-completed check-run-requested-action workflow-run-completed workflow-dispatch push
  merge-group-checks-requested`;

// biome-ignore lint/suspicious/noExplicitAny: the OpenAPI documents are walked, not modelled
type Json = any;

const PROSE = new Set(["description", "example", "examples", "title", "deprecated", "readOnly", "discriminator"]);

function fetchPackage(spec: string): { document: Json; licence: string } {
  const folder = mkdtempSync(join(tmpdir(), "untilgreen-schemas-"));
  try {
    const archive = execFileSync("npm", ["pack", "--silent", spec], { cwd: folder, encoding: "utf8" }).trim();
    const files = ["package/generated/api.github.com.json", "package/LICENSE"];
    execFileSync("tar", ["xzf", archive, ...files], { cwd: folder });
    const [document = "", licence = ""] = files.map((file) => readFileSync(join(folder, file), "utf8"));
    return { document: JSON.parse(document), licence };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function mapValues(object: Json, change: (value: Json) => Json): Json {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

/** Turns OpenAPI schemas into plain JSON Schema, and gathers in `definitions` whatever they refer to. */
function converter(document: Json) {
  const definitions: Json = {};
  function reference(path: string): string {
    const name = path.replace("#/components/schemas/", "");
    if (!(name in definitions)) {
      definitions[name] = {};
      definitions[name] = convert(document.components.schemas[name]);
    }
    return name;
  }
  function convert(schema: Json): Json {
    if (Array.isArray(schema)) return schema.map(convert);
    if (typeof schema !== "object" || schema === null) return schema;
    const plain: Json = {};
    for (const [key, value] of Object.entries<Json>(schema)) {
      if (PROSE.has(key) || key === "nullable" || key.startsWith("x-")) continue;
      if (key === "$ref") plain[key] = reference(value);
      else if (key === "properties") plain[key] = mapValues(value, convert);
      else plain[key] = key === "enum" || key === "default" ? value : convert(value);
    }
    return schema.nullable ? { anyOf: [plain, { type: "null" }] } : plain;
  }
  return { convert, definitions };
}

function extractRest(document: Json): Json {
  const { convert, definitions } = converter(document);
  const follow = (part: Json) =>
    part?.$ref
      ? part.$ref
          .split("/")
          .slice(1)
          .reduce((at: Json, key: string) => at[key], document)
      : part;
  const bodyOf = (part: Json) => convert(follow(part)?.content?.["application/json"]?.schema ?? null);
  const published = Object.entries<Json>(document.paths).flatMap(([path, methods]) =>
    Object.entries<Json>(methods).map(([method, operation]) => ({ path, method, operation })),
  );
  const operations: Json = {};
  for (const id of OPERATIONS.trim().split(/\s+/)) {
    const found = published.find(({ operation }) => operation.operationId === id);
    if (!found) throw new Error(`${REST_PACKAGE} has no operation ${id}; correct the list in this script.`);
    const { parameters = [], requestBody, responses } = found.operation;
    const successes = Object.entries(responses).filter(([status]) => Number(status) < 400);
    operations[id] = {
      method: found.method.toUpperCase(),
      path: found.path,
      query: parameters.map(follow).flatMap((parameter: Json) => (parameter.in === "query" ? [parameter.name] : [])),
      request: bodyOf(requestBody),
      responses: mapValues(Object.fromEntries(successes), bodyOf),
    };
  }
  return { source: REST_PACKAGE, operations, definitions };
}

function extractWebhooks(document: Json): Json {
  const { convert, definitions } = converter(document);
  const events: Json = {};
  for (const name of EVENTS.trim().split(/\s+/)) {
    const event = document.webhooks[name];
    if (!event) throw new Error(`${WEBHOOK_PACKAGE} has no event ${name}; correct the list in this script.`);
    events[name] = convert(event.post.requestBody.content["application/json"].schema);
  }
  return { source: WEBHOOK_PACKAGE, events, definitions };
}

const target = fileURLToPath(new URL("../test/stand-in/schemas/", import.meta.url));
const rest = fetchPackage(REST_PACKAGE);
const webhooks = fetchPackage(WEBHOOK_PACKAGE);
mkdirSync(target, { recursive: true });
writeFileSync(join(target, "rest.json"), `${JSON.stringify(extractRest(rest.document))}\n`);
writeFileSync(join(target, "webhooks.json"), `${JSON.stringify(extractWebhooks(webhooks.document))}\n`);
writeFileSync(join(target, "LICENSE"), `${REST_PACKAGE}\n\n${rest.licence}\n${WEBHOOK_PACKAGE}\n\n${webhooks.licence}`);
