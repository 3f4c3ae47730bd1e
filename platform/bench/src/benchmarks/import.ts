import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { csvLines } from "@poshak/api/core/csv";
import { LocalShop } from "@poshak/e2e/local-shop";
import { type Benchmark, percentile, type Row, seconds, timed } from "../benchmark";

const HEADER = [
  ...["Handle", "Title", "Body (HTML)", "Type", "Option1 Name", "Option1 Value", "Option2 Name"],
  ...["Option2 Value", "Variant SKU", "Variant Inventory Qty", "Variant Price", "Image Src"],
];
const DESCRIPTION =
  '<p><span style="color: #333">Woven from <b>long-staple</b> cotton.</span></p>\n';

/** Times the whole `poshak import` command, from its start to its exit, beside a running shop. */
export const run: Benchmark = async function* () {
  const small = await measure(1_000, "under 5 s");
  yield* small.rows;
  const large = await measure(10_000);
  yield* large.rows;
  const ratio = `${(large.ms / small.ms).toFixed(1)} times as long`;
  yield { figure: "Ten times the rows", measured: ratio, target: "about 10" };
};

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
      {
        figure: "Slowest write by the shop meanwhile",
        measured: `${percentile(waits, 1).toFixed(0)} ms`,
      },
    ];
    return { ms, rows };
  } finally {
    await shop.remove();
  }
}

/** A contact message needs the same write lock as an order. */
async function timeWritesUntil(work: Promise<unknown>, url: string): Promise<number[]> {
  const send = async (number: number): Promise<void> => {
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
  const waits: number[] = [];
  while (await Promise.race([work.then(() => false), setTimeout(200, true)])) {
    waits.push(await timed(() => send(waits.length)));
  }
  return waits;
}

function shopifyFile(products: number): string {
  const rows = Array.from({ length: products }, (_, number) =>
    ["S", "M", "L", "XL"].map((size, index) => [
      `shirt-${number}`,
      ...(index === 0
        ? [`Shirt ${number}`, DESCRIPTION.repeat(10), `Type ${number % 40}`]
        : ["", "", ""]),
      ...["Color", index < 2 ? "Navy" : "White", "Size", size, `SH-${number}-${size}`],
      ...[number % 7, 900 + (number % 50) * 10, `https://pictures.example/${number}-${index}.jpg`],
    ]),
  );
  return csvLines([HEADER, ...rows.flat()]);
}
