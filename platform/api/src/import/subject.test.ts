import { expect, test } from "vitest";
import { editProduct, importFile, sell, shelves } from "../../test/importing";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";
import { MAX_FILE_BYTES } from "./file/grid";

const FILE = "Name,Size,Price,Photo\nPolo,M,790,polo.jpg";

async function office() {
  const api = await startApi();
  const staff = await signIn(api, "staff");
  const upload = (path: string, file: string, options: object = {}) => {
    const payload = new FormData();
    payload.set("options", JSON.stringify(options));
    payload.set("file", new Blob([file]), "products.csv");
    const url = `/api/v1/admin/imports${path}`;
    return api.app.inject({ method: "POST", url, headers: staff.headers, payload });
  };
  return { api, staff, upload };
}

test("a preview changes nothing, and an import goes on after its reply", async () => {
  const { api, staff, upload } = await office();
  const preview = await upload("/preview", FILE, {
    pictures: [{ name: "Polo.JPG" }, { name: "b.jpg" }],
  });
  expect(preview.json()).toMatchObject({
    created: 1,
    pictures: ["Polo.JPG"],
    sample: [{ name: "Polo" }],
  });
  expect(await shelves(api)).toEqual([]);

  const pictures = [{ name: "Polo.JPG", url: "/photos/abc/750.webp" }];
  const { id } = (await upload("", FILE, { pictures, menu: "WOMEN", defaultStock: 4 })).json();
  await expect
    .poll(async () => (await staff.get(`/api/v1/admin/imports/${id}`)).json(), { timeout: 20_000 })
    .toEqual({ id, state: "done", saved: 1, total: 1 });

  const movements = await api.db.selectFrom("stockMovements").selectAll().execute();
  expect(movements).toMatchObject([{ quantity: 4, reason: "import", actor: staff.email }]);
  expect((await staff.get("/api/v1/admin/products.csv")).body).toMatch(
    /Polo,Standard,M,790,4,,WOMEN.*\/photos\/abc/,
  );
});

test("what sells between Preview and Import stays sold, and a recount is not added twice", async () => {
  const { api, staff, upload } = await office();
  const counted = (m: number, l: number) =>
    `Name,Size,Price,Stock\nPolo,M,790,${m}\nPolo,L,790,${l}`;
  await importFile(api, counted(12, 8));
  const { stockMark } = (await upload("/preview", counted(20, 15))).json();
  await sell(api, 3);
  await editProduct(api, (form) => Object.assign(form.colours[0]!.sizes[1]!, { stock: 15 }));

  const { id } = (await upload("", counted(20, 15), { stockMark })).json();
  await expect
    .poll(async () => (await staff.get(`/api/v1/admin/imports/${id}`)).json(), { timeout: 20_000 })
    .toMatchObject({ state: "done" });
  expect((await shelves(api))[0]!.variants).toEqual(["Standard|M|790|17", "Standard|L|790|15"]);
});

test("a bad file, a bad option, too large a file and no file are each refused", async () => {
  const { staff, upload } = await office();
  const replies = [
    await upload("", "Name,Price\nPolo,free\nTee,-1"),
    await upload("", FILE, { defaultStock: -1 }),
    await upload("", "a".repeat(MAX_FILE_BYTES + 1)),
    await staff.post("/api/v1/admin/imports", {}),
  ];
  expect(replies.map((reply) => reply.json())).toMatchObject([
    {
      status: 400,
      problems: [
        { message: expect.stringMatching(/^Row 2/) },
        { message: expect.stringMatching(/^Row 3/) },
      ],
    },
    { status: 400, detail: "Check the option defaultStock." },
    { status: 400, detail: expect.stringContaining("at most 50 MB") },
    { status: 400, detail: expect.stringContaining("Send one file") },
  ]);
});

test("an import whose process died is reported as stopped", async () => {
  const { api, staff } = await office();
  const values = { state: "running", saved: 100, total: 300, updatedAt: api.now() } as const;
  await api.db.insertInto("imports").values(values).execute();
  api.clock.now += 61_000;
  expect((await staff.get("/api/v1/admin/imports/1")).json()).toMatchObject({ state: "stopped" });
});
