import type { Format } from "../reader.ts";

// PLACEHOLDER
export const ctest: Format = { name: "ctest", opens: /(?!)/, reader: () => ({ read: () => false }) };
