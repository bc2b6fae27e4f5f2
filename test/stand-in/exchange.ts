import type { IncomingHttpHeaders } from "node:http";
import type { Token } from "./records.ts";
import type { Json } from "./schemas.ts";
import type { State } from "./state.ts";
import type { Webhooks } from "./webhooks.ts";

export interface Request {
  method: string;
  url: URL;
  /** The URL's path, less `/api/v3` or `/api`. */
  path: string;
  headers: IncomingHttpHeaders;
  raw: Buffer;
  /** The parsed body of an API request. */
  body: Json;
  token: Token | undefined;
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  /** A Buffer is sent as it is, anything else as JSON. */
  body?: Json;
}

export interface Call extends Request {
  state: State;
  webhooks: Webhooks;
  token: Token;
  params: Json;
  query: Record<string, string | undefined>;
}

/** Keyed by GitHub's operation ids; the method and path come from the published schema. */
export type Routes = Record<
  string,
  {
    /** Any one of these permissions, or "jwt" for the app's own routes. */
    needs: string[] | "jwt";
    /** The query parameters it obeys, besides paging. Any other is recorded as a problem. */
    query?: string[];
    handle(call: Call): Reply;
  }
>;

export const ok = (body: Json): Reply => ({ status: 200, body });
export const created = (body: Json): Reply => ({ status: 201, body });

export function paged<T>(call: Call, items: T[], wrap: (page: T[]) => Json = (page) => page, key = "page"): Reply {
  const size = Math.min(Number(call.query.per_page) || 30, 100);
  const page = Number(call.query[key]) || 1;
  const last = Math.ceil(items.length / size);
  const targets = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const links = Object.entries(targets).map(([relation, number]) => {
    const url = new URL(call.url);
    url.searchParams.set(key, String(number));
    return `<${url}>; rel="${relation}"`;
  });
  const body = wrap(items.slice((page - 1) * size, page * size));
  return { status: 200, body, headers: links.length > 0 ? { link: links.join(", ") } : {} };
}
