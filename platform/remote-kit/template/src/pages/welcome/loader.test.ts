import { expect, test } from "vitest";
import { loader } from "./loader";

const answering = (status: number, body: unknown) =>
  ({ api: async () => ({ status, headers: {}, body }) }) as never;

test("the page lists the shop's menus", async () => {
  const data = await loader(answering(200, [{ MENU_ID: 1, MENU_NAME: "MEN" }]));
  expect(data.menus).toEqual(["MEN"]);
});

test("a failing API fails the page, so that the shell offers Retry", async () => {
  await expect(loader(answering(500, null))).rejects.toThrow("answered 500");
});
