import { expect, test } from "vitest";
import { startApi } from "../../test/start-api";
import { listCities } from "./cities";

const ADDRESSES = {
  "House 12, Road 5, Dhanmondi": ["Dhaka"],
  "বাসা ৫, সাভার": ["Dhaka"],
  "ব্যাংক টাউন, সাভারে": ["Dhaka"],
  "বাসা ৫, ঢাকায়": ["Dhaka"],
  "সিলেটের জিন্দাবাজার": ["Sylhet"],
  "বগুড়ার শেরপুরে": ["Bogura"],
  "বাসা ৫, রাজশাহীতে": ["Rajshahi"],
  "বাসা ৫, নওগাঁয়": ["Naogaon"],
  "ঢাকা রোডে, যশোর": ["Jashore"],
  "ঢাকাই জামদানি ঘর": [],
  "Agrabad, CHITTAGONG": ["Chattogram"],
  "Kolatoli, Coxs Bazar": ["Cox's Bazar"],
  "New Market, Rajshahi": ["Rajshahi"],
  "Dhaka Road, Jessore": ["Jashore"],
  "Tongi, Gazipur, Dhaka": ["Gazipur"],
  "Sherpur, Bogra": ["Bogura"],
  "Mirpur 10, Dhaka": ["Dhaka"],
  "Mirpur 10": ["Dhaka", "Kushtia"],
  "House 12, Road 5": [],
  "": [],
};

test("an address gives the cities that it may be in, and every city is found by its names", async () => {
  const { app, db } = await startApi();
  const cities = await listCities(db);
  const own = cities.flatMap(({ name, nameBn }) => [name, nameBn].map((one) => [one, [name]]));
  for (const [address, names] of [...Object.entries(ADDRESSES), ...own]) {
    const payload = { address };
    const reply = await app.inject({ method: "POST", url: "/api/v1/cities/find", payload });
    const found = reply.json().cityIds.map((id) => cities.find((city) => city.id === id)?.name);
    expect(found, address).toEqual(names);
  }
});
