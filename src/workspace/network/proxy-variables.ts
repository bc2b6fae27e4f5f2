import { type Environment, only } from "../../process/environment.ts";
import type { Role } from "../sandbox/role.ts";
import { RELAYED_HOSTS } from "./policy.ts";

/** The runner's own proxy settings, which may hold a password. GOPROXY is not one: it names a registry. */
const PROXY_VARIABLE = /(^|_)(https?|all|ftp|socks|no)_proxy$|^(p?npm_config|yarn|pip)_(no|https-)?proxy$/i;
const JAVA_VARIABLES = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JAVA_OPTS"];
const JAVA_PROXY_OPTION = /\s*["']?-D(https?\.(proxy|nonProxy)|socksProxy)\w+=("[^"]*"|'[^']*'|\S*)/g;

/** A command's environment, with the sandbox's proxy in place of the runner's. */
export function withProxy(env: Environment, port: number, role: Role): Environment {
  const url = `http://127.0.0.1:${port}`;
  // The command's own servers are on its own loopback, which the proxy cannot reach.
  const direct = [...RELAYED_HOSTS, ".localhost"].join(",");
  const all = (names: string, value: string) => Object.fromEntries(names.split(" ").map((name) => [name, value]));
  const javaOptions = (name: string) => env[name]?.replace(JAVA_PROXY_OPTION, "").trim();
  const forJava = ["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${port}`);
  const joined = (...options: (string | undefined)[]) => options.filter(Boolean).join(" ");
  return {
    // Node's own fetch ignores a proxy without this. Checks do not get it, since Node 22 then prints a warning.
    ...(role !== "check" && { NODE_USE_ENV_PROXY: "1" }),
    ...only(env, (name) => !PROXY_VARIABLE.test(name)),
    ...all("http_proxy https_proxy HTTP_PROXY HTTPS_PROXY", url),
    // Yarn 2 and later read only their own variables. For npm and cargo, theirs override a proxy in a settings file.
    ...all("YARN_HTTP_PROXY YARN_HTTPS_PROXY npm_config_proxy npm_config_https_proxy CARGO_HTTP_PROXY", url),
    ...all("no_proxy NO_PROXY npm_config_noproxy", direct),
    ...Object.fromEntries(JAVA_VARIABLES.filter((name) => env[name]).map((name) => [name, javaOptions(name)])),
    // JAVA_TOOL_OPTIONS would reach every Java program, but each would then print it.
    GRADLE_OPTS: joined(javaOptions("GRADLE_OPTS"), ...forJava),
    MAVEN_OPTS: joined(javaOptions("MAVEN_OPTS"), ...forJava, "-Daether.connector.http.useSystemProperties=true"),
  };
}
