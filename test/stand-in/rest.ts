import type { Reply, Request, Routes } from "./exchange.ts";
import { Refusal } from "./refusal.ts";
import { actionsRoutes } from "./rest-actions.ts";
import { appRoutes } from "./rest-app.ts";
import { checkRoutes } from "./rest-checks.ts";
import { issueRoutes } from "./rest-issues.ts";
import { repositoryRoutes } from "./rest-repository.ts";
import { reviewRoutes } from "./rest-reviews.ts";
import { type Json, restSchemas } from "./schemas.ts";
import { FULL_NAME, type State } from "./state.ts";
import { demand } from "./tokens.ts";
import type { Webhooks } from "./webhooks.ts";

const routes: Routes = {
  ...repositoryRoutes,
  ...issueRoutes,
  ...reviewRoutes,
  ...checkRoutes,
  ...actionsRoutes,
  ...appRoutes,
};

const operations = Object.entries(routes).map(([id, route]) => {
  const published = restSchemas.document.operations[id];
  const source = published.path.replace(/\{(\w+)\}/g, (_: string, name: string) => {
    return `(?<${name}>${["ref", "path", "branch"].includes(name) ? ".+" : "[^/]+"})`;
  });
  return { id, route, published, pattern: new RegExp(`^${source}$`) };
});

export function answerRest(state: State, webhooks: Webhooks, request: Request): Reply {
  const { method, path, token } = request;
  const report = (problem: string) => state.problems.push(`${method} ${path}: ${problem}`);
  const operation = operations.find((it) => it.published.method === method && it.pattern.test(path));
  if (!operation) {
    report("unknown route");
    throw new Refusal(404, "Not Found");
  }
  const { route, published, pattern } = operation;
  const groups = Object.entries(pattern.exec(path)?.groups ?? {});
  const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
  if (!token) throw new Refusal(401, request.headers.authorization ? "Bad credentials" : "Requires authentication");
  if (route.needs === "jwt" && token.kind !== "jwt") throw new Refusal(401, "A JSON web token could not be decoded");
  if (route.needs !== "jwt" && token.kind === "jwt") throw new Refusal(401, "Bad credentials");
  if (params.owner && `${params.owner}/${params.repo}`.toLowerCase() !== FULL_NAME) throw new Refusal(404, "Not Found");
  if (route.needs !== "jwt") demand(token, ...route.needs);

  const query = Object.fromEntries(request.url.searchParams);
  for (const name of Object.keys(query)) {
    if (!published.query.includes(name)) report(`GitHub has no query parameter ${name}`);
    else if (!["page", "per_page", ...(route.query ?? [])].includes(name)) report(`${name} is not implemented`);
  }
  const body = request.body ?? {};
  const badRequest = published.request && restSchemas.violation(published.request, body);
  if (badRequest) {
    report(`the request breaks GitHub's schema: ${badRequest}`);
    throw new Refusal(422, `Invalid request.\n\n${badRequest}`);
  }

  const reply = route.handle({ ...request, state, webhooks, token, params, query, body });
  const schema: Json = published.responses[reply.status];
  if (schema === undefined) report(`GitHub's schema has no status ${reply.status}`);
  if (!schema || Buffer.isBuffer(reply.body)) return reply;
  const completed = restSchemas.complete(schema, reply.body);
  const badResponse = restSchemas.violation(schema, completed);
  if (badResponse) report(`the response breaks GitHub's schema: ${badResponse}`);
  return { ...reply, body: completed };
}
