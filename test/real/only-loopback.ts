import { networkInterfaces } from "node:os";

/** act and the agent CLIs call out at start when they can, so no real test runs where they could. */
export default function setup(): void {
  const others = Object.keys(networkInterfaces()).filter((name) => name !== "lo");
  if (others.length > 0) {
    throw new Error(`the network is reachable through ${others.join(", ")}; use "npm run test:real -- <file>"`);
  }
}
