import type { Format } from "../reader.ts";

// PLACEHOLDER
export const nextest: Format = { name: "nextest", opens: /(?!)/, reader: () => ({ read: () => false }) };
