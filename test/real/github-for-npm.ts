import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createProxy } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/scratch.ts";

/**
 * Lets npm install `github:acme/untilgreen` from a local repository, and returns the variables that lead it there. For
 * that spelling, npm asks git for the tag's commit, and then downloads the commit as an archive from codeload.github.com.
 */
export async function serveAsGitHub(repository: string): Promise<Record<string, string>> {
  const folder = scratchFolder({
    gitconfig: `[url "file://${repository}"]
      insteadOf = https://github.com/acme/untilgreen.git
      insteadOf = ssh://git@github.com/acme/untilgreen.git\n`,
  });
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const host = "codeload.github.com";
  const subject = ["-subj", `/CN=${host}`, "-addext", `subjectAltName=DNS:${host}`];
  await execa`openssl req -x509 -newkey rsa:2048 -nodes -keyout ${key} -out ${cert} ${subject}`;

  const archives = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, ({ url = "" }, response) => {
    const commit = /^\/acme\/untilgreen\/tar\.gz\/([\da-f]{40})$/.exec(url)?.[1];
    if (!commit) return void response.writeHead(404).end();
    const git = execa({ cwd: repository, buffer: false, reject: false });
    git`git archive --format=tar.gz -1 --prefix=untilgreen/ ${commit}`.stdout.pipe(response);
  });
  const proxy = createProxy().on("connect", (_request, socket) => {
    socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    archives.emit("connection", socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return {
    GIT_CONFIG_GLOBAL: join(folder, "gitconfig"),
    npm_config_https_proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    npm_config_cafile: cert,
  };
}
