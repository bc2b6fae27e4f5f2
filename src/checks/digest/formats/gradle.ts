import type { Format } from "../reader.ts";

// PLACEHOLDER
export const gradle: Format = { name: "Gradle", opens: /(?!)/, reader: () => ({ read: () => false }) };
