import { appendFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "@poshak/e2e/command";
import { expect, test } from "vitest";
import { startOwnPostgres } from "../test/own-postgres";
import { run, scratchFolder } from "../test/programs";
import { startRealShop } from "../test/real-shop";

const NEW_KEY = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";

function certify(cwd: string, name: string, ...more: string[]) {
  const files = ["-keyout", `${name}.key`, "-out", `${name}.crt`, "-subj", `/CN=${name}`];
  return run("openssl", [...NEW_KEY.split(" "), ...files, ...more], { cwd });
}

/** It takes only TLS, with a certificate for `localhost` from the authority in this folder. */
async function startStrictPostgres(folder: string) {
  const postgres = await startOwnPostgres();
  const data = postgres.dataFolder;
  await postgres.stop("fast");
  const signer = ["-CA", join(folder, "own.crt"), "-CAkey", join(folder, "own.key")];
  await certify(data, "server", ...signer, "-addext", "subjectAltName=DNS:localhost");
  await run("chown", [`--reference=${data}`, "server.key", "server.crt"], { cwd: data });
  await appendFile(join(data, "postgresql.conf"), "ssl = on\n");
  await writeFile(join(data, "pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust\n");
  await postgres.start();
  return postgres.url;
}

test.runIf(process.env.TEST_DATABASE_URL)(
  "the guide's address reaches a PostgreSQL under its own authority, and no impostor",
  async () => {
    const folder = await scratchFolder();
    await Promise.all([certify(folder, "own"), certify(folder, "other")]);
    const byNumber = await startStrictPostgres(folder);
    const byName = byNumber.replace("127.0.0.1", "localhost");
    const guide = await readFile(join(packageRoot, "docs/deployment.md"), "utf8");
    const query = /^DATABASE_URL=\S+(\?\S+sslrootcert=)/m.exec(guide)![1]!;
    const trusting = (name: string) => query + join(folder, `${name}.crt`);

    const shop = await startRealShop({ DATABASE_URL: byName + trusting("own") });
    expect(await shop.health()).toBe(200);

    const refusal = (DATABASE_URL: string) =>
      run(process.execPath, [join(packageRoot, "bin/poshak.js"), "export", "orders"], {
        cwd: folder,
        env: { DATABASE_URL },
      }).then(
        () => "It connected.",
        ({ stderr }) => stderr,
      );
    expect(await refusal(byName)).toContain("no encryption");
    expect(await refusal(byName + trusting("other"))).toMatch(/unable to verify|self.signed/);
    expect(await refusal(byNumber + trusting("own"))).toContain("does not match");
  },
);
