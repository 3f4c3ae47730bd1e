import { seedDemo } from "@poshak/api/demo/seed-demo";
import { issueSetupPath } from "@poshak/api/staff/setup-link";
import { readWarnings } from "@poshak/api/upkeep/read-warnings";
import { openShop } from "../open-shop";
import { bundledBuilds } from "../package-paths";
import { readSettings } from "../settings";
import { createServer, type ShopServer } from "./create-server";
import { machineOf } from "./machine";
import { stopOnSignal } from "./stop-on-signal";

interface StartOptions {
  empty?: boolean;
  /** Runs before the server listens. */
  prepare?(server: ShopServer): Promise<void>;
}

export async function startShop({ empty, prepare }: StartOptions): Promise<void> {
  const settings = readSettings();
  const shop = await openShop(settings);
  const ownApi = !settings.API_URL;
  if (ownApi && !empty) await seedDemo(shop);

  const server = await createServer(shop, settings, bundledBuilds());
  await prepare?.(server);
  const address = await server.open();
  stopOnSignal(server.close, server.app.log);

  if (ownApi && !settings.SMTP_URL) {
    console.log(`No e-mail is sent until SMTP_URL is set. It is kept at ${address}/admin/mail`);
  }
  for (const { kind, text } of await readWarnings(shop, machineOf(settings))) {
    // Another backend's orders are not this shop's to back up.
    if (ownApi || kind !== "backup") console.log(`Warning: ${text}`);
  }
  const setupPath = ownApi ? await issueSetupPath(shop) : null;
  if (setupPath) console.log(`Create the owner's login, once, at ${address}${setupPath}`);
  console.log(`The shop is open at ${address}`);
}
