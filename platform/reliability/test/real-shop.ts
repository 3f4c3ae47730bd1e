import { LocalShop } from "@poshak/e2e/local-shop";
import { openDatabase } from "@poshak/storage/database";
import { onTestFinished } from "vitest";
import { makeProduct } from "../../api/test/shopping";
import type { TestApi } from "../../api/test/start-api";
import { temporaryLocation } from "../../storage/test/temporary-location";

export const STOCK = { M: 1_000_000, L: 1_000_000 };

type Settings = Record<string, string>;

/** A new schema on the tests' PostgreSQL server. Without such a server, no setting: SQLite. */
export async function newDatabase(): Promise<Settings> {
  const { url, remove } = await temporaryLocation();
  onTestFinished(remove);
  return url ? { DATABASE_URL: url } : {};
}

/** `poshak start --empty` in a process of its own, until the test ends. */
export async function startInstance(settings: Settings) {
  const instance = await LocalShop.open({ empty: true, settings });
  onTestFinished(() => instance.remove());
  const location = { url: settings.DATABASE_URL, dataDir: settings.DATA_DIR ?? instance.dataDir };
  return Object.assign(instance, {
    /** Keeps no connection, so that after a crash it is the shop that has to recover the data. */
    async withData<Result>(work: (data: TestApi) => Promise<Result>) {
      const db = await openDatabase(location);
      return work({ db, now: Date.now } as TestApi).finally(() => db.destroy());
    },
    health: async () => (await fetch(`${instance.url}/healthz`)).status,
    logLines: () => instance.output.match(/^\{.*\}$/gm)?.map((line) => JSON.parse(line)) ?? [],
  });
}

export type Instance = Awaited<ReturnType<typeof startInstance>>;

export async function withShirt(instance: Instance) {
  const shirt = await instance.withData((data) => makeProduct(data, { stock: STOCK }));
  return Object.assign(instance, { shirt });
}

/** A running shop with one shirt, on a new database unless the settings name one. */
export async function startRealShop(settings: Settings = {}) {
  const database = settings.DATABASE_URL ? {} : await newDatabase();
  return withShirt(await startInstance({ ...database, ...settings }));
}

export type RealShop = Awaited<ReturnType<typeof startRealShop>>;

export function post(url: string, body: object, headers: Record<string, string> = {}) {
  return fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}
