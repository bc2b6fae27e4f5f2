import { onTestFinished } from "vitest";
import type { Metered } from "../../../src/agents/metering.ts";
import { Gateway, type GatewaySettings } from "../../../src/workspace/gateway/gateway.ts";
import { type Answer, KEY, startProvider } from "./provider.ts";

/** A gateway in front of a stand-in provider, and a way to call it as an agent would. */
export async function gatewayTo(answer: Answer, settings: Partial<GatewaySettings> = {}, basePath = "") {
  const provider = await startProvider(answer);
  const totals: Metered[] = [];
  const gateway = await Gateway.start({
    keys: [{ key: KEY, source: "KEY", baseUrl: provider.url + basePath }],
    allowance: { usd: 1000 },
    env: {},
    onSpend: (total) => totals.push(total),
    ...settings,
  });
  onTestFinished(() => gateway.close());
  const { url, placeholders } = gateway.address;
  const placeholder = placeholders[0] ?? "";
  const call = (path = "/v1/messages", init: RequestInit = {}) =>
    fetch(url + path, { method: "POST", body: "{}", headers: { "x-api-key": placeholder }, ...init });
  const callToEnd = async (path?: string, init?: RequestInit) => {
    const response = await call(path, init);
    return { status: response.status, headers: response.headers, text: await response.text() };
  };
  return { provider, gateway, totals, url, placeholder, call, callToEnd };
}
