export { doctor } from "./doctor/command.ts";
export { init } from "./init/command.ts";
export { lint } from "./lint/command.ts";
