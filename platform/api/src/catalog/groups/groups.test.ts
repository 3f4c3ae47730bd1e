import { expect, test } from "vitest";
import { makeProduct } from "../../../test/shopping";
import { signIn } from "../../../test/sign-in";
import { startApi } from "../../../test/start-api";

const ADMIN = "/api/v1/admin";

async function openShop() {
  const api = await startApi();
  const staff = await signIn(api, "staff");
  const products = [await makeProduct(api), await makeProduct(api, { name: "Linen Shirt" })];
  const read = async (url: string) => (await staff.get(url)).json();
  const pluck = async (url: string, key: string) => (await read(url)).map((row: any) => row[key]);
  const [men, women] = await read(`${ADMIN}/menus`);
  return { staff, products, read, pluck, men, women, shirts: men.categories[0].id };
}

test("shoppers see a menu's place and Coming Soon at once", async () => {
  const { staff, read, pluck, men, women } = await openShop();
  expect(await pluck("/api/Master/GetMenus", "MENU_NAME")).toEqual(["MEN", "WOMEN"]);
  const kids = (await staff.post(`${ADMIN}/menus`, { name: "Kids", comingSoon: false })).json();
  await staff.put(`${ADMIN}/menus/order`, { ids: [women.id, kids.id, men.id] });
  await staff.put(`${ADMIN}/menus/${women.id}`, { name: "WOMEN", comingSoon: true });
  expect(await read("/api/Master/GetMenus")).toMatchObject([
    { MENU_NAME: "WOMEN", comingSoon: true },
    { MENU_NAME: "KIDS", comingSoon: false },
    { MENU_NAME: "MEN" },
  ]);
});

test("a menu that has a category cannot be deleted", async () => {
  const { staff, women, shirts } = await openShop();
  const kids = (await staff.post(`${ADMIN}/menus`, { name: "Kids", comingSoon: false })).json();
  const moveShirts = (menuId: number) =>
    staff.put(`${ADMIN}/categories/${shirts}`, { menuId, name: "Shirts", nameBn: "" });
  await moveShirts(kids.id);
  expect((await staff.delete(`${ADMIN}/menus/${kids.id}`)).json().code).toBe("not-empty");
  await moveShirts(women.id);
  expect((await staff.delete(`${ADMIN}/menus/${kids.id}`)).statusCode).toBe(204);
});

test("a category is deleted only with somewhere for its products to go", async () => {
  const { staff, pluck, men, shirts } = await openShop();
  const add = (name: string) =>
    staff.post(`${ADMIN}/categories`, { menuId: men.id, name, nameBn: "" });
  expect((await add(" SHIRTS")).json().problems).toMatchObject([{ field: "name" }]);
  const tops = (await add("Tops")).json().id;
  for (const query of ["", `?moveTo=${shirts}`]) {
    expect((await staff.delete(`${ADMIN}/categories/${shirts}${query}`)).json().code).toBe(
      "not-empty",
    );
  }
  await staff.delete(`${ADMIN}/categories/${shirts}?moveTo=${tops}`);
  expect(await pluck("/api/Master/GetCategoryByMenu?menu=MEN", "CATEGORY_NAME")).toEqual(["Tops"]);
  expect(
    await pluck(`/api/Product/GetProductByCategoryId?categoryId=${tops}`, "PRICE"),
  ).toHaveLength(2);
});

test("a section lists its products in the order given, and deleting it keeps them", async () => {
  const { staff, products, read, pluck } = await openShop();
  const { id } = (await staff.post(`${ADMIN}/sections`, { name: "Eid", nameBn: "ঈদ" })).json();
  const listed = () => pluck(`/api/Product/GetSectionProducts?sectionId=${id}`, "PRODUCT_ID");
  const set = (ids: number[]) => staff.put(`${ADMIN}/sections/${id}/products`, { ids });
  const ids = products.map((product) => product.id);
  for (const order of [ids, ids.toReversed()]) {
    await set(order);
    expect(await listed()).toEqual(order);
    expect(await pluck(`${ADMIN}/sections/${id}/products`, "id")).toEqual(order);
  }
  expect((await set([999])).statusCode).toBe(404);
  expect(await listed()).toHaveLength(2);

  expect((await staff.delete(`${ADMIN}/sections/1`)).json().code).toBe("fixed-section");
  await staff.delete(`${ADMIN}/sections/${id}`);
  expect(await listed()).toEqual([]);
  expect((await read(`${ADMIN}/products`)).total).toBe(2);
});

test("a category counts the products that its list shows", async () => {
  const { staff, products, read, shirts } = await openShop();
  await staff.patch(`${ADMIN}/products`, { ids: [products[0].id], status: "archived" });
  await staff.patch(`${ADMIN}/products`, { ids: [products[1].id], status: "draft" });
  const [men] = await read(`${ADMIN}/menus`);
  expect(men.categories).toMatchObject([{ productCount: 1, archivedCount: 1 }]);
  expect((await read(`${ADMIN}/products?category=${shirts}`)).total).toBe(1);
});
