import { randomBytes } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { type ModelKey, withPlaceholders } from "../../agents/access/access.ts";

const KEY_HEADERS = ["x-api-key", "authorization", "x-goog-api-key", "api-key"];
const BEARER = /^Bearer +/i;

/** A request with the real key in place of its placeholder. */
export interface SwappedRequest {
  key: ModelKey;
  url: URL;
  headers: IncomingHttpHeaders;
}

/** A random placeholder for each of an agent's keys. */
export class Placeholders {
  readonly #keys: Map<string, ModelKey>;

  constructor(keys: readonly ModelKey[]) {
    this.#keys = new Map(keys.map((key) => [`untilgreen-placeholder-${randomBytes(24).toString("hex")}`, key]));
  }

  get all(): string[] {
    return [...this.#keys.keys()];
  }

  /** Undefined if the request has none of the placeholders. A key only ever goes to its own address. */
  swap({ pathname, searchParams }: URL, given: IncomingHttpHeaders): SwappedRequest | undefined {
    const keyFor = (value: unknown) => this.#keys.get(String(value).replace(BEARER, ""));
    const key = [...KEY_HEADERS.map((name) => given[name]), searchParams.get("key")].map(keyFor).find(Boolean);
    if (!key) return undefined;
    const real = (value: string) => {
      const other = keyFor(value);
      return other?.baseUrl === key.baseUrl ? (BEARER.exec(value)?.[0] ?? "") + other.key : value;
    };

    const url = new URL(key.baseUrl);
    url.pathname = url.pathname.replace(/\/+$/, "") + pathname;
    for (const [name, value] of searchParams) url.searchParams.append(name, name === "key" ? real(value) : value);
    const swapped = KEY_HEADERS.flatMap((name) => (given[name] ? [[name, real(String(given[name]))]] : []));
    return { key, url, headers: { ...given, ...Object.fromEntries(swapped) } };
  }

  /** Puts the placeholders back, since a provider may quote a key in an error. */
  hideKeys(text: string): string {
    return withPlaceholders(text, [...this.#keys.values()], this.all);
  }
}
