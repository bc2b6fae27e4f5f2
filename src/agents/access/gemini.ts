import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import { type Environment, MODEL_KEYS, only } from "../../process/environment.ts";
import { SETTINGS_SHOWN } from "../clis/gemini.ts";
import { geminiFolder } from "./cli-folders.ts";
import { connectionSetting, exposed, type LoginFinder, type SetUp } from "./login.ts";
import { jsonSettings, merged, readSettings, variablesIn, withoutVariables } from "./settings-files.ts";

const API = "https://generativelanguage.googleapis.com";
/** The models of Vertex AI and of Code Assist, and Google's sign-in. */
const GOOGLE = "https://*.googleapis.com";
const BY_KEY = "gemini-api-key";

const settingsShape = z.looseObject({
  security: z.looseObject({ auth: z.looseObject({ selectedType: z.string().optional() }).optional() }).optional(),
  advanced: z.looseObject({ ignoreLocalEnv: z.boolean().optional() }).optional(),
});

export const gemini: LoginFinder = {
  variables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  usualAddresses: (env) => [env.GOOGLE_GEMINI_BASE_URL || API, GOOGLE],

  find(setUp) {
    const folder = geminiFolder(setUp.env);
    const [settingsPath, envFile] = [join(folder, "settings.json"), join(folder, ".env")];
    const own = jsonSettings(settingsPath, settingsShape);
    const system = (path: string) => jsonSettings(path, settingsShape);
    const settings = merged([
      system(setUp.env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || "/etc/gemini-cli/system-defaults.json"),
      own,
      system(setUp.env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || "/etc/gemini-cli/settings.json"),
    ]);
    const files = variableFiles(setUp, !!settings.advanced?.ignoreLocalEnv || !!setUp.options["ignore-env"]);
    // The environment comes before the files, and the first file before the second.
    const fromFiles: Environment = Object.assign({}, ...files.map(({ variables }) => variables).reverse());
    const env = { ...fromFiles, ...only(setUp.env, (_, value) => value !== undefined) };
    const sourceOf = (name: string) =>
      setUp.env[name] === undefined ? files.find(({ variables }) => name in variables)?.path : undefined;

    const baseUrl = env.GOOGLE_GEMINI_BASE_URL || API;
    const type = settings.security?.auth?.selectedType || typeByVariables(env);
    if (type !== BY_KEY) {
      const how = type === "vertex-ai" ? "uses Vertex AI" : `is logged in as "${type}", not with an API key`;
      return exposed(`it ${how}`, [GOOGLE, env.GOOGLE_VERTEX_BASE_URL, env.GOOGLE_GEMINI_BASE_URL]);
    }
    const key = env.GEMINI_API_KEY;
    if (!key) return exposed("it has no GEMINI_API_KEY", [baseUrl]);
    // An agent may have written such a file, so the gateway takes no key and no address from it.
    const inProject = ["GEMINI_API_KEY", "GOOGLE_GEMINI_BASE_URL"]
      .map(sourceOf)
      .find((path) => path && path !== envFile && path !== join(dirname(folder), ".env"));
    if (inProject) return exposed(`${inProject} sets its key or its address`, [baseUrl]);
    const connection = connectionSetting(
      only(fromFiles, (name) => !!sourceOf(name)),
      setUp.env,
    );
    if (connection) return exposed(`${sourceOf(connection)} sets ${connection}`, [baseUrl]);

    const source = sourceOf("GEMINI_API_KEY") ?? "GEMINI_API_KEY";
    const shownFiles = {
      // Given a base URL, gemini uses an API key only if its settings say so.
      [settingsPath]: JSON.stringify(merged([own, { security: { auth: { selectedType: BY_KEY } } }])),
      [envFile]: withoutVariables(readSettings(envFile), MODEL_KEYS),
    };
    const isShown = existsSync(folder) ? "1" : undefined;
    return {
      kind: "held",
      keys: [{ key, source, baseUrl, vendor: baseUrl === API ? "google" : undefined }],
      headers: env.GEMINI_CLI_CUSTOM_HEADERS,
      redirect: ({ url, placeholders: [placeholder] }) => ({
        env: { GEMINI_API_KEY: placeholder, GOOGLE_GEMINI_BASE_URL: url, [SETTINGS_SHOWN]: isShown },
        files: shownFiles,
      }),
    };
  },
};

function typeByVariables(env: Environment): string {
  if (env.GOOGLE_GENAI_USE_GCA === "true") return "oauth-personal";
  if (env.GOOGLE_GENAI_USE_VERTEXAI === "true") return "vertex-ai";
  const isOnGoogleCloud = env.CLOUD_SHELL === "true" || env.GEMINI_CLI_USE_COMPUTE_ADC === "true";
  return isOnGoogleCloud && !env.GEMINI_API_KEY ? "compute-default-credentials" : BY_KEY;
}

/**
 * gemini loads the nearest .env file twice. Before it trusts the project, it skips .gemini folders and takes only keys.
 * Afterwards it takes every variable that is still unset.
 */
function variableFiles({ env, cwd }: SetUp, skipsLocal: boolean): { path: string; variables: Environment }[] {
  const home = dirname(geminiFolder(env));
  const upFrom = (path: string): string[] => (dirname(path) === path ? [path] : [path, ...upFrom(dirname(path))]);
  const nearest = (names: string[]) =>
    [...upFrom(cwd), home]
      .flatMap((folder) =>
        names.flatMap((name) => (skipsLocal && name === ".env" && folder !== home ? [] : join(folder, name))),
      )
      .find(existsSync);
  const [first, second] = [nearest([".env"]), nearest([".gemini/.env", ".env"])];
  return [
    ...(first ? [{ path: first, variables: only(variablesIn(first), (name) => name === "GEMINI_API_KEY") }] : []),
    ...(second ? [{ path: second, variables: variablesIn(second) }] : []),
  ];
}
