import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "@poshak/e2e/command";
import { expect } from "vitest";
import { SOON } from "./form";
import { freePorts, run, scratchFolder, serve } from "./programs";

/** nginx with the deployment guide's configuration, moved to loopback and given a plain port too. */
export async function startNginx(instances: { url: string }[]) {
  const folder = await scratchFolder();
  const [redirecting, secure, plain] = await freePorts(3);
  const certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem";
  await run("openssl", [...certificate.split(" "), "-subj", "/CN=shop.example"], { cwd: folder });

  const guide = await readFile(join(packageRoot, "docs/deployment.md"), "utf8");
  const site = /```nginx\n(.*?)```/s
    .exec(guide)![1]!
    .replace(/server 127\.0\.0\.1:3000(.*)/, (_, options) =>
      instances.map(({ url }) => `server ${new URL(url).host}${options}`).join("\n"),
    )
    .replace("listen 80;", `listen 127.0.0.1:${redirecting};`)
    .replace("listen 443 ", `listen 127.0.0.1:${plain}; listen 127.0.0.1:${secure} `)
    .replace(/\/etc\/letsencrypt\/live\/shop\.example|\/var\/log\/nginx/g, folder);
  expect(site, "it listens only on loopback").not.toMatch(/listen (?!127\.0\.0\.1:)/);

  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join("\n");
  const main = `daemon off; pid ${folder}/pid; error_log stderr; events {}`;
  await writeFile(
    join(folder, "nginx.conf"),
    `${main} http { access_log off; ${temporary} ${site} }`,
  );
  await serve("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder, "SIGTERM");

  const url = `http://127.0.0.1:${plain}`;
  await expect.poll(async () => (await fetch(`${url}/healthz`)).status, SOON).toBe(200);
  return {
    url,
    secureUrl: `https://127.0.0.1:${secure}`,
    certificate: await readFile(join(folder, "fullchain.pem")),
  };
}
