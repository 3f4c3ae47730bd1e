import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { IMPORT_LIMITS } from "@poshak/admin-contracts/import";
import { csvLines } from "@poshak/api/kernel/csv";
import { LocalShop } from "@poshak/e2e/local-shop";
import { type Benchmark, percentile, type Row, seconds, timed, timeUntil } from "../benchmark";
import { send } from "../load/call";
import { guestOrders, isPlaced } from "../shops/guest-orders";
import { importFromOffice } from "../shops/office-import";
import { signIn } from "../shops/sign-in";

const HEADER = [
  ...["Handle", "Title", "Body (HTML)", "Type", "Option1 Name", "Option1 Value", "Option2 Name"],
  ...["Option2 Value", "Variant SKU", "Variant Inventory Qty", "Variant Price", "Image Src"],
];
const DESCRIPTION =
  '<p><span style="color: #333">Woven from <b>long-staple</b> cotton.</span></p>\n';

/** Times `poshak import` beside a running shop, and then the back office's largest import. */
export const run: Benchmark = async function* () {
  const small = await measure(1_000, "under 5 s");
  yield* small.rows;
  const large = await measure(10_000);
  yield* large.rows;
  const ratio = `${(large.ms / small.ms).toFixed(1)} times as long`;
  yield { figure: "Ten times the rows", measured: ratio, target: "about 10" };
  yield* await measureLargest();
};

/** A file at both limits, of rows and of bytes, while a shopper orders and another searches. */
async function measureLargest(): Promise<Row[]> {
  const shop = await LocalShop.open();
  try {
    const products = Math.floor((IMPORT_LIMITS.rows - 1) / 4);
    const file = Buffer.from(shopifyFile(products, 7));
    const [staff, nextOrder] = [await signIn(shop), guestOrders(shop)];
    const search = { path: "/api/Product/GetProductBySearchParam?searchParam=panjabi&pageSize=24" };
    const work = timed(async () => {
      await importFromOffice(shop, staff, file);
      await awaitSearchable(shop, `Shirt ${products - 1}`);
    });
    const [orders, searches] = await Promise.all([
      timeUntil(work, async () => {
        const { body } = await send(shop.url, nextOrder());
        if (!isPlaced(String(body))) throw new Error(String(body));
      }),
      timeUntil(work, () => send(shop.url, search)),
    ]);
    const size = `${(file.length / 2 ** 20).toFixed(0)} MB, ${products.toLocaleString("en")} products`;
    return [
      { figure: `From the back office: ${size}`, measured: seconds(await work) },
      { figure: "Slowest order meanwhile", measured: slowest(orders), target: "500 ms" },
      { figure: "Slowest search meanwhile", measured: slowest(searches) },
    ];
  } finally {
    await shop.remove();
  }
}

/** The last product is found by its name once the copy and the index have both caught up. */
async function awaitSearchable(shop: LocalShop, name: string): Promise<void> {
  const query = new URLSearchParams({ searchParam: name, pageSize: "1" });
  const path = `/api/Product/GetProductBySearchParam?${query}`;
  while (!(await send(shop.url, { path })).body.includes(name)) await setTimeout(200);
}

function slowest(waits: number[]): string {
  return `${percentile(waits, 1).toFixed(0)} ms`;
}

async function measure(products: number, target?: string): Promise<{ ms: number; rows: Row[] }> {
  const shop = await LocalShop.open({ empty: true });
  try {
    const file = join(shop.dataDir, "catalogue.csv");
    await writeFile(file, shopifyFile(products));
    const importOnce = async (): Promise<void> => {
      const { stdout, stderr } = await shop.poshak(["import", file, "--json"]);
      if (!stdout || JSON.parse(stdout).variants !== products * 4)
        throw new Error(stderr || stdout);
    };
    const ms = await timed(importOnce);
    const again = timed(importOnce);
    const waits = await timeWritesUntil(again, shop.url);
    const count = products.toLocaleString("en");
    const rows = [
      { figure: `Import ${count} products of 4 variants`, measured: seconds(ms), target },
      { figure: "The same file again", measured: seconds(await again) },
      { figure: "Slowest write by the shop meanwhile", measured: slowest(waits) },
    ];
    return { ms, rows };
  } finally {
    await shop.remove();
  }
}

/** A contact message needs the same write lock as an order. */
function timeWritesUntil(work: Promise<unknown>, url: string): Promise<number[]> {
  const write = async (number: number): Promise<void> => {
    const message = {
      name: "Shopper",
      email: "a@mail.example",
      message: `Note ${number}`,
      TYPE: "C",
    };
    const reply = await fetch(`${url}/api/Master/AddContact`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(message),
    });
    const body = await reply.text();
    if (!JSON.parse(body).Issuccess) throw new Error(body);
  };
  return timeUntil(work, write);
}

function shopifyFile(products: number, paragraphs = 10): string {
  const rows = Array.from({ length: products }, (_, number) =>
    ["S", "M", "L", "XL"].map((size, index) => [
      `shirt-${number}`,
      ...(index === 0
        ? [`Shirt ${number}`, DESCRIPTION.repeat(paragraphs), `Type ${number % 40}`]
        : ["", "", ""]),
      ...["Color", index < 2 ? "Navy" : "White", "Size", size, `SH-${number}-${size}`],
      ...[number % 7, 900 + (number % 50) * 10, `https://pictures.example/${number}-${index}.jpg`],
    ]),
  );
  return csvLines([HEADER, ...rows.flat()]);
}
