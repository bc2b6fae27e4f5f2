import { expect, test } from "vitest";
import { portsThatRefused } from "../../src/workspace/network/refused-ports.ts";

test.each([
  "Error: connect ECONNREFUSED 127.0.0.1:5432",
  "connect ECONNREFUSED ::1:5432",
  "curl: (7) Failed to connect to localhost port 5432 after 0 ms: Couldn't connect to server",
  'psql: error: connection to server at "localhost" (127.0.0.1), port 5432 failed: Connection refused',
  "dial tcp [::1]:5432: connect: connection refused",
  "HTTPConnectionPool(host='localhost', port=5432): Max retries exceeded ([Errno 111] Connection refused)",
  "Could not connect to Redis at 127.0.0.1:5432: Connection refused",
])("%s names the port", (line) => {
  expect(portsThatRefused(`listening on localhost:3000\n${line}\n`)).toEqual([5432]);
});

test("a refusal by another machine names none", () => {
  expect(portsThatRefused("connect ECONNREFUSED 192.0.2.1:5432")).toEqual([]);
});
