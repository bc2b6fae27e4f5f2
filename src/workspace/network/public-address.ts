import ipaddr from "ipaddr.js";

/** These are reserved for examples, and no private network uses them. */
const EXAMPLE_RANGES = ["192.0.2.0/24", "198.51.100.0/24", "203.0.113.0/24"].map((it) => ipaddr.IPv4.parseCIDR(it));

/** On Azure, where GitHub's runners are, this public-looking address leads to the virtual machine's host. */
const AZURE_HOST = "168.63.129.16";

/** False for a private, loopback, link-local or otherwise special address, also if it is wrapped in an IPv6 one. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address.kind() === "ipv4") {
    if (address.toString() === AZURE_HOST) return false;
    return address.range() === "unicast" || EXAMPLE_RANGES.some((range) => address.match(range));
  }
  // A network with only IPv6 reaches an IPv4 host through this prefix (NAT64).
  if (address.match(ipaddr.parseCIDR("64:ff9b::/96")))
    return isPublicAddress(address.toByteArray().slice(12).join("."));
  return address.range() === "unicast" && address.match(ipaddr.parseCIDR("2000::/3"));
}
