// Git LFS's batch API and basic transfers, after docs/api/batch.md and docs/api/basic-transfers.md in git-lfs.
import { createHash } from "node:crypto";
import * as z from "zod";
import type { Reply, Request } from "./exchange.ts";
import { FULL_NAME, type State } from "./state.ts";
import { grants } from "./tokens.ts";

export const LFS_PATH = /^\/(?:([^/]+\/[^/]+)\.git\/info\/lfs\/objects\/batch|_lfs\/([0-9a-f]{64}))$/;

const MEDIA_TYPE = "application/vnd.git-lfs+json";

const batchSchema = z.object({
  operation: z.enum(["upload", "download"]),
  objects: z.array(z.object({ oid: z.string().regex(/^[0-9a-f]{64}$/), size: z.int().nonnegative() })),
});

export const oidOf = (content: string | Buffer) => createHash("sha256").update(content).digest("hex");

function json(status: number, body: object, headers = {}): Reply {
  return { status, body, headers: { "content-type": MEDIA_TYPE, ...headers } };
}

/** The header that the batch answer tells the client to send, since storage is a service that takes no token. */
const ticket = (operation: string, oid: string) => `RemoteAuth ${operation}-${oid}`;

export function answerLfs(state: State, request: Request): Reply {
  const [, name, oid] = LFS_PATH.exec(request.path) ?? [];
  return oid ? answerTransfer(state, request, oid) : answerBatch(state, request, name);
}

function answerBatch(state: State, { method, headers, raw, token }: Request, name: string | undefined): Reply {
  if (method !== "POST" || !headers.accept?.startsWith(MEDIA_TYPE)) return json(406, { message: "Not acceptable" });
  const batch = batchSchema.safeParse(JSON.parse(raw.toString())).data;
  if (!batch) return json(422, { message: "Validation failed" });
  const { operation } = batch;
  const anonymous = !headers.authorization && operation === "download" && !state.settings.private;
  if (!anonymous && !token)
    return json(401, { message: "Bad credentials" }, { "lfs-authenticate": 'Basic realm="GitHub"' });
  const may = (need: string) => token !== undefined && grants(token.permissions, need);
  if (name !== FULL_NAME || (state.settings.private && !may("contents:read")))
    return json(404, { message: "Not Found" });
  if (operation === "upload" && !may("contents:write")) return json(403, { message: "Write access is not granted" });

  const objects = batch.objects.map(({ oid, size }) => {
    const isStored = state.lfsObjects.has(oid);
    if (operation === "upload" && isStored) return { oid, size };
    if (operation === "download" && !isStored)
      return { oid, size, error: { code: 404, message: "Object does not exist on the server" } };
    const action = { href: `${state.url}/_lfs/${oid}`, header: { Authorization: ticket(operation, oid) } };
    return { oid, size, authenticated: true, actions: { [operation]: action } };
  });
  return json(200, { transfer: "basic", objects });
}

function answerTransfer(state: State, { method, headers, raw, token }: Request, oid: string): Reply {
  if (token) state.problems.push(`${method} ${oid}: a token was sent to the LFS storage`);
  if (headers.authorization !== ticket(method === "PUT" ? "upload" : "download", oid)) return { status: 403 };
  if (method !== "PUT") return { status: state.lfsObjects.has(oid) ? 200 : 404, body: state.lfsObjects.get(oid) };
  if (oidOf(raw) !== oid) return { status: 400 };
  state.lfsObjects.set(oid, raw);
  return { status: 200 };
}
