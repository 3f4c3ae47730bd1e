import { seedDemo } from "@poshak/api/demo/seed-demo";
import { issueSetupPath } from "@poshak/api/staff/setup-link";
import { openShop } from "../open-shop";
import { bundledBuilds } from "../package-paths";
import { readSettings } from "../settings";
import { createServer } from "./create-server";
import { stopOnSignal } from "./stop-on-signal";

export async function startShop({ empty = false }: { empty?: boolean }): Promise<void> {
  const settings = readSettings();
  const shop = await openShop(settings);
  const ownApi = !settings.API_URL;
  if (ownApi && !empty) await seedDemo(shop);

  const { app, open } = await createServer(shop, settings, bundledBuilds());
  const address = await open();
  stopOnSignal(() => app.close());

  const setupPath = ownApi ? await issueSetupPath(shop) : null;
  if (setupPath) console.log(`Create the owner's login, once, at ${address}${setupPath}`);
  console.log(`The shop is open at ${address}`);
}
