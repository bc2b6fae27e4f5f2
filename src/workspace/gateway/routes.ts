import { anthropicMessages, gemini, openaiChat, openaiResponses, type WireFormat } from "./wire-formats.ts";

export interface Route {
  /** Absent for a route that costs nothing. */
  format?: WireFormat;
  /** The model, for an API that names it in the path. */
  model?: string;
}

/** One CLI has the API's version in its base URL, and another puts it in the path. Azure has prefixes of its own. */
const VERSION = /^\/(v1(alpha|beta)?|openai\/(v1|deployments\/\w[\w.-]*))(?=\/)/;

/** A key can also manage files, batches and the account. Only these routes are forwarded. */
const ROUTES: [method: string, path: RegExp, format?: WireFormat][] = [
  ["POST", /^\/messages$/, anthropicMessages],
  ["POST", /^\/responses(\/compact)?$/, openaiResponses],
  ["POST", /^\/chat\/completions$/, openaiChat],
  ["POST", /^\/models\/(?<model>\w[\w.@-]*):(generateContent|streamGenerateContent)$/, gemini],
  ["POST", /^\/(messages\/count_tokens|responses\/input_tokens|models\/\w[\w.@-]*:countTokens)$/],
  ["GET", /^\/models(\/\w[\w.:@-]*)?$/],
];

/** Undefined if the gateway does not forward this request. */
export function routeOf(method: string | undefined, path: string): Route | undefined {
  for (const [allowed, pattern, format] of ROUTES) {
    const match = method === allowed && pattern.exec(path.replace(VERSION, ""));
    if (match) return { format, model: match.groups?.model };
  }
  return undefined;
}
