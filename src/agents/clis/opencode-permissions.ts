import * as z from "zod";
import type { Environment } from "../../process/environment.ts";
import { parseJson } from "../../text/json.ts";
import type { CliRequest } from "./cli.ts";

const section = z.record(z.string(), z.unknown());
const settings = z.looseObject({ tools: section.optional(), experimental: section.optional() });

/**
 * The variables that settle opencode's permissions. Run headless, it rejects any permission that is left at "ask", and
 * then ends the whole session with exit code 0.
 */
export function permissionVariables(request: CliRequest): Environment {
  return { OPENCODE_CONFIG_CONTENT: defaultRules(request), OPENCODE_PERMISSION: overridingRules(request) };
}

/** opencode applies `tools` beneath every `permission` setting, so the user's own rules win over these. */
function defaultRules({ env, readOnly }: CliRequest): string | undefined {
  const own = settings.safeParse(parseJson(env.OPENCODE_CONFIG_CONTENT || "{}")).data;
  // opencode also accepts comments there. Such settings may choose the model, so they must not be dropped.
  if (!own) return env.OPENCODE_CONFIG_CONTENT;
  // By default it asks about a third identical call (doom_loop), a path outside the project, and reading a .env file.
  const tools = { doom_loop: true, external_directory: !readOnly, ...(!readOnly && { read: true }) };
  return JSON.stringify({
    ...own,
    tools: { ...tools, ...own.tools },
    // Whatever is still at "ask", such as a rule of the user's, now fails only that one call.
    experimental: { ...own.experimental, continue_loop_on_deny: true },
  });
}

function overridingRules({ env, loopDir, readOnly }: CliRequest): string {
  return JSON.stringify({
    ...section.safeParse(parseJson(env.OPENCODE_PERMISSION)).data,
    // Names are patterns. Without the star, this would replace the rule for all other outside paths.
    "external_directory*": { [`${loopDir}/*`]: "allow" },
    ...(readOnly && { edit: "deny", bash: "deny", webfetch: "deny", task: "deny" }),
  });
}
