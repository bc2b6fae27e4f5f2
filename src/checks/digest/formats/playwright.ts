import type { Format } from "../reader.ts";

// PLACEHOLDER
export const playwright: Format = { name: "Playwright", opens: /(?!)/, reader: () => ({ read: () => false }) };
