/** A host that is listed without a port opens these. */
export const WEB_PORTS = [80, 443];

/** Only root may listen on a lower port, and nothing in the sandbox is root. */
export const LOWEST_PORT = 1024;
export const HIGHEST_PORT = 65535;

export const LONGEST_NAME = 253;
const LABEL = /^(?!-)[a-z\d_-]{1,63}(?<!-)$/;

/**
 * The one spelling of a host: lower case, punycode, no trailing dot and no brackets. An address in any form, such as
 * 0x7f.1, gets its usual one. Undefined if the text is no host.
 */
export function canonicalHost(text: string): string | undefined {
  const bracketed = text.includes(":") && !text.startsWith("[") ? `[${text}]` : text;
  if (/[\s/\\?#@]|\]./.test(text) || !URL.canParse(`http://${bracketed}`)) return undefined;
  return new URL(`http://${bracketed}`).hostname.replace(/^\[|\]$|\.$/g, "") || undefined;
}

// The functions below take a canonical host.

export const isAddress = (host: string): boolean => host.includes(":") || /^[\d.]+$/.test(host);

export const isLoopback = (host: string): boolean =>
  /(^|\.)localhost$|^127(\.\d+){3}$|^::1?$|^0\.0\.0\.0$|^::ffff:7f[\da-f]{2}:[\da-f]+$/.test(host);

/** Whether `network.allow` takes it. A name with no dot is not taken, since it could be a misspelt ecosystem. */
export function isListableName(host: string): boolean {
  const labels = host.split(".");
  const isWellFormed = host.length <= LONGEST_NAME && labels.length > 1 && labels.every((label) => LABEL.test(label));
  return isWellFormed && !isAddress(host) && !isLoopback(host);
}
