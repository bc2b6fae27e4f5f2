import { type Environment, isRealKey } from "../../process/environment.ts";

/** A key that the gateway holds for an agent. */
export interface ModelKey {
  key: string;
  /** The variable or the file that it came from. */
  source: string;
  /** The address that the user had set, or the provider's own. The gateway appends the path of each request. */
  baseUrl: string;
  /** The provider's id in the price list, such as "anthropic". Without it, the address and the model's name decide. */
  vendor?: string;
}

/** Where a running gateway listens, and its placeholder for each key, in the keys' order. */
export interface GatewayAddress {
  /** Such as http://127.0.0.1:41234. It stands for a key's whole `baseUrl`, the path included. */
  url: string;
  placeholders: string[];
}

/** The text with each key replaced by its placeholder. The two lists are in the same order. */
export function withPlaceholders(text: string, keys: readonly ModelKey[], placeholders: string[]): string {
  return keys.reduce(
    (soFar, { key }, at) => (isRealKey(key) ? soFar.replaceAll(key, placeholders[at] ?? "") : soFar),
    text,
  );
}

/** What makes a CLI call the gateway, and keeps the real keys from it. */
export interface Redirection {
  /** Changes to its environment. Undefined removes a variable. */
  env: Environment;
  /** Arguments that follow all others. */
  arguments?: string[];
  /**
   * What the sandbox shows in place of these files, by path. An empty text hides a file or a folder. Whatever the agent
   * writes to a CLI's folder that holds one of these paths is thrown away.
   */
  files?: Record<string, string>;
}

/** How an agent reaches its model. */
export type ModelAccess =
  | { via: "gateway"; keys: ModelKey[]; redirect(gateway: GatewayAddress): Redirection }
  | {
      via: "direct";
      /** Why the gateway cannot hold this login, as a clause: "it is logged in with a subscription". */
      reason: string;
      /** The addresses that the CLI must still reach if the network is closed, as URLs. A host may begin with "*.". */
      addresses: string[];
      /** Keeps the keys and logins of other providers from it. */
      redirection?: Redirection;
    };
