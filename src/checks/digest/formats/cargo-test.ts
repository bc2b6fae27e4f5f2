import type { Format } from "../reader.ts";

// PLACEHOLDER
export const cargoTest: Format = { name: "cargo test", opens: /(?!)/, reader: () => ({ read: () => false }) };
