import { generateKeyPairSync, randomBytes, verify } from "node:crypto";
import type { Permissions, Token } from "./records.ts";
import { Refusal } from "./refusal.ts";
import { ACTIONS_BOT, APP_BOT, APP_CLIENT_ID, APP_ID, type State, WRITE_PERMISSIONS } from "./state.ts";

export const HOUR = 3_600_000;

let keys: { publicKey: string; privateKey: string } | undefined;

export function appKeys() {
  keys ??= generateKeyPairSync("rsa", {
    modulusLength: 2048,
    publicKeyEncoding: { type: "spki", format: "pem" },
    privateKeyEncoding: { type: "pkcs1", format: "pem" },
  });
  return keys;
}

function mint(state: State, prefix: string, token: Token): string {
  const secret = `${prefix}_${randomBytes(18).toString("hex")}`;
  state.tokens.set(secret, token);
  return secret;
}

/** Takes permissions as a workflow spells them (`pull-requests`) or as the API does (`pull_requests`). */
export function actionsToken(state: State, granted: Permissions = WRITE_PERMISSIONS): string {
  const permissions = Object.fromEntries(Object.entries(granted).map(([name, to]) => [name.replaceAll("-", "_"), to]));
  return mint(state, "ghs", { kind: "actions", login: ACTIONS_BOT, permissions, expiresAt: state.now() + 24 * HOUR });
}

export function installationToken(state: State, permissions = { ...state.settings.appPermissions }): string {
  const expiresAt = state.now() + HOUR;
  return mint(state, `ghs_${APP_ID}`, { kind: "installation", login: APP_BOT, permissions, expiresAt });
}

export function personalToken(state: State, login: string): string {
  const { role } = state.user(login);
  const permissions: Permissions =
    role === "admin" || role === "write"
      ? { ...WRITE_PERMISSIONS, workflows: "write", administration: role === "admin" ? "write" : "none" }
      : {
          actions: "read",
          checks: "read",
          contents: "read",
          statuses: "read",
          issues: "write",
          pull_requests: "write",
        };
  return mint(state, "ghp", { kind: "personal", login, permissions, expiresAt: Number.POSITIVE_INFINITY });
}

// The app signs with the machine's time, so a JWT is not judged by the clock that tests advance.
function isAppJwt(secret: string): boolean {
  const [header, claims, signature] = secret.split(".");
  if (!claims || !signature) return false;
  const signed = Buffer.from(`${header}.${claims}`);
  if (!verify("RSA-SHA256", signed, appKeys().publicKey, Buffer.from(signature, "base64url"))) return false;
  const { iss, exp } = JSON.parse(Buffer.from(claims, "base64url").toString());
  const secondsLeft = exp - Date.now() / 1000;
  return [String(APP_ID), APP_CLIENT_ID].includes(String(iss)) && secondsLeft > 0 && secondsLeft <= 600;
}

/** The live token that an Authorization header names. */
export function tokenOf(state: State, authorization = ""): Token | undefined {
  const [scheme = "", value = ""] = authorization.split(" ");
  const secret = /^basic$/i.test(scheme) ? (Buffer.from(value, "base64").toString().split(":")[1] ?? "") : value;
  if (isAppJwt(secret)) return { kind: "jwt", login: APP_BOT, permissions: {}, expiresAt: Number.POSITIVE_INFINITY };
  const token = state.tokens.get(secret);
  return token && token.expiresAt > state.now() ? token : undefined;
}

export function grants(permissions: Permissions, need: string): boolean {
  const [name = "", level] = need.split(":");
  return need === "metadata:read" || permissions[name] === "write" || permissions[name] === level;
}

/** Refuses unless the token has one of the permissions, each written like `contents:write`. */
export function demand(token: Token, ...anyOf: string[]): void {
  if (anyOf.some((need) => grants(token.permissions, need))) return;
  const holder = token.kind === "personal" ? "personal access token" : "integration";
  throw new Refusal(403, `Resource not accessible by ${holder}`);
}
