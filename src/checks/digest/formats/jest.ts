import type { Format } from "../reader.ts";

// PLACEHOLDER
export const jest: Format = { name: "jest", opens: /(?!)/, reader: () => ({ read: () => false }) };
