import type { Format } from "../reader.ts";

// PLACEHOLDER
export const phpunit: Format = { name: "PHPUnit", opens: /(?!)/, reader: () => ({ read: () => false }) };
