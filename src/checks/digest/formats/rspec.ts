import type { Format } from "../reader.ts";

// PLACEHOLDER
export const rspec: Format = { name: "RSpec", opens: /(?!)/, reader: () => ({ read: () => false }) };
