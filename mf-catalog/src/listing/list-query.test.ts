import { requestUrl } from "poshak/shared/contracts/transport";
import { expect, test } from "vitest";
import { isNarrowed, listAddress, readListQuery } from "./list-query";

const read = (search: string) => readListQuery(new URLSearchParams(search));
const tidied = (search: string) => listAddress("/men", read(search));

test("an address is read and written back unchanged", () => {
  const search = "q=a%26b&category=2&size=M&size=L&colour=Sky+Blue&minPrice=0&sort=rating&page=3";
  expect(tidied(search)).toBe(`/men?${search}`);
});

test.each([
  "page=0&category=shirts&sort=up",
  "page=-1&minPrice=NaN&maxPrice=1e99",
  "category=99999999999&size=&colour=%20&q=%20",
  "fbclid=abc&__proto__=x",
])("%s says nothing", (search) => {
  expect(tidied(search)).toBe("/men");
  expect(isNarrowed(read(search))).toBe(false);
});

test("prices are read as people type them, in either order", () => {
  expect(read("minPrice=২,৫০০&maxPrice=999.50")).toMatchObject({ minPrice: 999, maxPrice: 2500 });
});

test("the longest address still makes a request that a server accepts", () => {
  const many = (name: string) =>
    Array.from({ length: 80 }, (_, index) => `${name}=${index}${"ক".repeat(300)}`).join("&");
  const { q, size, colour } = read(`q=a${"😀".repeat(200)}&${many("size")}&${many("colour")}`);
  expect(size).not.toEqual([]);
  expect(requestUrl({ path: "/", query: { q, size, colour } }).length).toBeLessThan(8_800);
});
