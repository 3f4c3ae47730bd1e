import { REDIRECT_LIMITS, REDIRECTS_API } from "@poshak/admin-contracts/redirects";
import { expect, test } from "vitest";
import { importFile, workbook } from "../../../test/importing";
import { signIn } from "../../../test/sign-in";
import { startApi } from "../../../test/start-api";
import { readRedirectList } from "./read-redirect-list";

const LIST = `Redirect from,Redirect to,Note
/products/old-polo,/products/polo,
/products/polo,/products/old-polo,
https://old.example/pages/sizes,https://old.example/help,
/pages/Sizes/,/cart,
/mine,/cart,
/a,/b,
/b,/a,
/help,/cart,
/lonely,,`;

test("Shopify's list is imported with a report, and importing it again changes nothing", async () => {
  const api = await startApi();
  const owner = await signIn(api);
  const upload = async (file: string) => {
    const payload = new FormData();
    payload.set("file", new Blob([file]), "redirects.csv");
    const url = `${REDIRECTS_API}/import`;
    return (await api.app.inject({ method: "POST", url, headers: owner.headers, payload })).json();
  };
  await importFile(api, "Handle,Title,Option1 Value,Variant Price\npolo,Polo,M,900");
  const polo = await api.forwarding.find("/products/polo", "missing");
  for (const path of ["/help", "/cart", polo!]) api.pages.set(path, "page");
  await owner.post(REDIRECTS_API, { from: "/mine", to: "/help" });

  const { warnings, ...counts } = await upload(LIST);
  expect(counts).toEqual({ added: 4, changed: 0, unchanged: 0, skipped: 5 });
  expect(warnings).toEqual(
    Object.entries({
      1: '"Note" is not used',
      3: "imported product",
      5: "Row 4 has the same",
      6: "Your own",
      7: "Saved. There is no page",
      8: "circle",
      9: "Saved. Your shop has a page",
      10: "needs both",
    }).map(([row, words]) => ({ row: Number(row), message: expect.stringContaining(words) })),
  );
  expect(await api.forwarding.find("/products/old-polo", "missing")).toBe(polo);
  expect(await api.forwarding.find("/pages/sizes", "missing")).toBe("/help");

  const again = await upload(LIST.replace("/a,/b", "/a,/cart"));
  expect(again).toMatchObject({ added: 1, changed: 1, unchanged: 3 });
  const tooLong = await upload("x".repeat(REDIRECT_LIMITS.fileMegabytes * 1024 * 1024 + 1));
  expect(tooLong.detail).toContain("at most 4 MB");
});

test("a list is read however it was saved, and any other file is refused", async () => {
  const text = "Our links\r\n\r\nREDIRECT TO;Redirect from\r\n/help; /ঈদ \r\n";
  const cells = [
    ["Old URL", "New URL"],
    ["/ঈদ", "/help"],
  ];
  for (const file of [Buffer.from(`\uFEFF${text}`, "utf16le"), workbook(cells, 3)]) {
    expect((await readRedirectList(file)).rows).toEqual([{ row: 4, from: "/ঈদ", to: "/help" }]);
  }
  await expect(readRedirectList(Buffer.from("Name,Price\nPolo,900"))).rejects.toThrow(
    '"Redirect from"',
  );
});
