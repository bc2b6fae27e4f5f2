export type Role = "agent" | "reviewer" | "setup" | "check";
