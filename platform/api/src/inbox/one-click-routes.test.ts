import { expect, test } from "vitest";
import { SHOPPER, startMailingShop } from "../../test/mailing";

async function subscribe(PUBLIC_URL: string) {
  const { api, owner, post, mailTo } = await startMailingShop({ PUBLIC_URL });
  await post("/api/Subscription/AddSubscription", { stremail: SHOPPER, locale: "bn" });
  const [mail] = await mailTo(SHOPPER);
  const header = (name: string) => mail!.headerLines.find(({ key }) => key === name)?.line;
  const address = /<(.+)>/.exec(header("list-unsubscribe")!)![1]!;
  const state = async () => (await owner.get("/api/v1/admin/subscribers")).json().items[0].state;
  return { api, header, address, url: address.replace(PUBLIC_URL, ""), state };
}

test.each([URLSearchParams, FormData])(
  "a mail program unsubscribes by posting %o",
  async (Form) => {
    const { api, header, address, url, state } = await subscribe("https://shop.example");
    expect(header("list-unsubscribe-post")).toBe(
      "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
    );
    const body = new Form();
    body.set("List-Unsubscribe", "One-Click");
    const request = new Request(address, { method: "POST", body });
    const form = { headers: Object.fromEntries(request.headers), payload: await request.text() };
    const click = async (url: string) =>
      (await api.app.inject({ method: "POST", url, ...form })).statusCode;

    expect(await click(url.replace("token=", "token=x"))).toBe(404);
    expect(await state()).toBe("unconfirmed");
    expect([await click(url), await click(url)]).toEqual([200, 200]);
    expect(await state()).toBe("unsubscribed");
  },
);

test("opening the address only leads to the page, in the reader's language", async () => {
  const { api, address, url, state } = await subscribe("https://shop.example");
  const token = new URL(address).searchParams.get("token");
  const { headers } = await api.app.inject(url);
  expect(headers.location).toBe(`/bn/newsletter/unsubscribe?token=${token}`);
  expect(await state()).toBe("unconfirmed");
});

test("without HTTPS, the header names the page and promises no single click", async () => {
  const { header, url } = await subscribe("http://shop.example");
  expect(url).toMatch(/^\/bn\/newsletter\/unsubscribe\?token=/);
  expect(header("list-unsubscribe-post")).toBeUndefined();
});
