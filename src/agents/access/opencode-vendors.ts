/** A vendor that opencode knows without any settings. */
export interface Vendor {
  keyVariable: string;
  baseUrl: string;
  /** The variable that replaces `baseUrl`. */
  urlVariable?: string;
  /** Its id in the price list, if that is not opencode's. */
  listedAs?: string;
}

export const VENDORS: Record<string, Vendor> = {
  anthropic: {
    keyVariable: "ANTHROPIC_API_KEY",
    baseUrl: "https://api.anthropic.com/v1",
    urlVariable: "ANTHROPIC_BASE_URL",
  },
  openai: { keyVariable: "OPENAI_API_KEY", baseUrl: "https://api.openai.com/v1", urlVariable: "OPENAI_BASE_URL" },
  // opencode lists Google's models if GEMINI_API_KEY or GOOGLE_API_KEY is set, but sends neither.
  google: { keyVariable: "GOOGLE_GENERATIVE_AI_API_KEY", baseUrl: "https://generativelanguage.googleapis.com/v1beta" },
  openrouter: { keyVariable: "OPENROUTER_API_KEY", baseUrl: "https://openrouter.ai/api/v1" },
  deepseek: { keyVariable: "DEEPSEEK_API_KEY", baseUrl: "https://api.deepseek.com" },
  groq: { keyVariable: "GROQ_API_KEY", baseUrl: "https://api.groq.com/openai/v1" },
  mistral: { keyVariable: "MISTRAL_API_KEY", baseUrl: "https://api.mistral.ai/v1" },
  xai: { keyVariable: "XAI_API_KEY", baseUrl: "https://api.x.ai/v1", listedAs: "x-ai" },
};

/** The packages of a provider of the user's own whose routes the gateway forwards. */
export const KNOWN_PACKAGES = /^@ai-sdk\/(openai-compatible|openai|anthropic|google)$/;

/** The addresses and the key variables of the logins that opencode must use by itself. */
export const OTHER_LOGINS: Record<string, { addresses: string[]; variables?: string[] }> = {
  anthropic: { addresses: ["https://platform.claude.com", "https://console.anthropic.com"] },
  openai: { addresses: ["https://chatgpt.com", "https://auth.openai.com"] },
  google: { addresses: ["https://*.googleapis.com"], variables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"] },
  "google-vertex": { addresses: ["https://*.googleapis.com"] },
  "google-vertex-anthropic": { addresses: ["https://*.googleapis.com"] },
  "amazon-bedrock": { addresses: ["https://*.amazonaws.com"], variables: ["AWS_BEARER_TOKEN_BEDROCK"] },
  azure: { addresses: ["https://*.openai.azure.com"], variables: ["AZURE_OPENAI_API_KEY"] },
  "github-copilot": { addresses: ["https://api.github.com", "https://*.githubcopilot.com"] },
  opencode: { addresses: ["https://opencode.ai"] },
};
