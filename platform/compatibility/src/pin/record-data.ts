import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { LocalShop } from "@poshak/e2e/local-shop";
import { temporaryLocation } from "../../../storage/test/temporary-location";
import { ask } from "../data/ask";
import { openPinned } from "../data/open-pinned";
import { dumpSchema } from "../data/postgres-dump";
import type { PinnedShop } from "../data/recording";
import { commandOf, outputOf, poshak } from "../poshak";
import { takeCashOrders } from "./cash-orders";
import { type Providers, payAndLeave, startProviders, takeOnlineOrders } from "./online-orders";
import { OrderBook } from "./order-book";
import { questionsAbout } from "./questions";
import { recordBrowsers } from "./record-browsers";
import { runOffice } from "./run-office";
import { OWNER, Shopkeeper } from "./shopkeeper";
import { changeStockOnce, stockShop } from "./stock-shop";
import { writeJson } from "./write-json";

/** Runs a shop on the checkout at `root`, and writes its data and its answers into `folder`. */
export async function recordData(commit: string, root: string, folder: string): Promise<void> {
  const providers = await startProviders(commit, root);
  const settings = { ...providers.stripe.settings, ...providers.sslcommerz.settings };
  let shop: LocalShop | undefined;
  try {
    shop = await LocalShop.open({ command: commandOf(root), empty: true, settings });
    const questions = await trade(shop, providers, folder);
    await shop.stop();
    await saveData(shop, folder);
    await savePostgres(root, folder);
    await saveAnswers(root, folder, questions);
  } finally {
    await Promise.all([shop?.remove(), providers.stripe.close(), providers.sslcommerz.close()]);
  }
}

/** Gives the questions to ask about what it has left in the shop. */
async function trade(shop: LocalShop, providers: Providers, folder: string): Promise<string[]> {
  const addOwner = ["staff", "add", OWNER.email, "--password-stdin"];
  await outputOf(shop.poshak(addOwner, { input: OWNER.password }));
  const keeper = new Shopkeeper(shop.url);
  await keeper.admin("POST", "/session", OWNER);

  const catalogue = await stockShop(keeper, shop);
  const book = new OrderBook(keeper, catalogue);
  await runOffice(keeper);
  await takeCashOrders(keeper, book, catalogue);
  await takeOnlineOrders(keeper, book, providers);
  const browsers = await recordBrowsers(shop.url, (id) => payAndLeave(keeper, providers, id));
  await changeStockOnce(keeper, catalogue);

  const pinned: PinnedShop = {
    stoppedAt: Date.now(),
    owner: OWNER,
    keyedRequests: keeper.keyedRequests,
    nextOrder: book.request("After the upgrade", { both: true }),
  };
  await writeJson(folder, "shop.json", pinned);
  await writeJson(folder, "repeats.json", keeper.firstAnswers);
  await writeJson(folder, "browsers.json", browsers);
  return questionsAbout(keeper, book.orderIds);
}

async function saveData(shop: LocalShop, folder: string): Promise<void> {
  // The bundled builds are megabytes, and a shop replaces them with its own when it starts.
  await rm(join(shop.dataDir, "files/releases"), { recursive: true });
  await cp(join(shop.dataDir, "files"), join(folder, "files"), { recursive: true });
  const database = await readFile(join(shop.dataDir, "poshak.sqlite"));
  await writeFile(join(folder, "poshak.sqlite.gz"), gzipSync(database));
  await outputOf(shop.poshak(["backup", join(folder, "shop.backup")]));
}

/** The same shop, in the tables that the release itself makes on PostgreSQL. */
async function savePostgres(root: string, folder: string): Promise<void> {
  const { dataDir, url, remove } = await temporaryLocation();
  try {
    if (!url) throw new Error("Set TEST_DATABASE_URL, or pin with `npm run pin`.");
    const settings = { DATA_DIR: dataDir, DATABASE_URL: url };
    await poshak(root, ["restore", join(folder, "shop.backup")], settings);
    await writeFile(join(folder, "postgres.sql"), await dumpSchema(url));
  } finally {
    await remove();
  }
}

/** The release opens the fixture exactly as later code will, so only the code can differ. */
async function saveAnswers(root: string, folder: string, questions: string[]): Promise<void> {
  const open = await openPinned({ root, folder, from: "database" });
  const answers = await ask(open, questions).finally(open.close);
  const refused = questions.filter((question) => (answers[question]?.status ?? 0) >= 300);
  if (refused.length > 0) throw new Error(`The release refused: ${refused.join(", ")}.`);
  await writeJson(folder, "answers.json", answers, 4);
  await writeJson(folder, "corrections.json", []);
}
