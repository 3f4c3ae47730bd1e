import { expect, type Page } from "@playwright/test";
import { visit } from "../../src/checks";
import { test } from "../../src/test";

const MENUS = "/api/Master/GetMenus";

const statusOf = (page: Page, path: string) =>
  page.evaluate(
    (url) =>
      fetch(url).then(
        ({ status }) => status,
        () => "no reply",
      ),
    path,
  );

test("faults on one call stack, and each is mended alone", async ({ page, faults }) => {
  await visit(page, "/about-us");
  const mend500 = await faults.failCall("GetMenus");
  const mend404 = await faults.failCall(MENUS, "404");
  expect(await statusOf(page, MENUS)).toBe(404);
  expect(await statusOf(page, "/api/v1/shop?from=GetMenus")).toBe(200);
  await mend404();

  const release = await faults.delayCall("GetMenus");
  const asked = page.waitForRequest(MENUS);
  const slow = statusOf(page, MENUS);
  await asked;
  await mend500();
  release();
  expect(await slow).toBe(200);

  const mendHang = await faults.failCall("GetMenus", "hung");
  const mendDrop = await faults.dropReply("GetMenus");
  expect(await statusOf(page, MENUS)).toBe("no reply");
  await Promise.all([mendDrop(), mendHang()]);
  expect(await statusOf(page, MENUS)).toBe(200);
});
