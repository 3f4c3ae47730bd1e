import { expect, test } from "vitest";
import { addOrder, DHAKA, makeProduct } from "../../test/shopping";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";

test("there are 64 districts, of which only Dhaka has the lower charge", async () => {
  const cities = (await (await startApi()).app.inject("/api/Master/GetAllCity")).json();
  expect(cities).toHaveLength(64);
  expect(cities.filter((city: any) => city.delivery_charge !== 130)).toEqual([
    { city_id: DHAKA, city_name: "Dhaka", city_name_bn: "ঢাকা", delivery_charge: 80 },
  ]);
});

test("an owner's new charge applies to the next order", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api);
  const setCharge = async (role: "owner" | "staff", cityIds: number[]) => {
    const login = await signIn(api, role);
    return (await login.put("/api/v1/admin/delivery-charges", { cityIds, charge: 60 })).statusCode;
  };
  expect(await setCharge("staff", [DHAKA])).toBe(403);
  expect(await setCharge("owner", [DHAKA, 999])).toBe(404);
  expect((await addOrder(api, [shirt.line()])).Issuccess).toBe(true);

  expect(await setCharge("owner", [DHAKA])).toBe(200);
  expect((await addOrder(api, [shirt.line()])).Code).toBe("total-changed");
  expect((await addOrder(api, [shirt.line()], { TOTAL_AMOUNT: 1260 })).Issuccess).toBe(true);
});
