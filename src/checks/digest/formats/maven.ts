import type { Format } from "../reader.ts";

// PLACEHOLDER
export const maven: Format = { name: "Maven", opens: /(?!)/, reader: () => ({ read: () => false }) };
