import { expect, test } from "vitest";
import { startApi } from "../../test/start-api";
import { listCities } from "./cities";
import { searchThanas, thanaFor, thanasOf } from "./thanas";

test("every district has thanas, and each is known by either of its names", async () => {
  for (const { name } of await listCities((await startApi()).db)) {
    expect(thanasOf(name), name).not.toEqual([]);
    for (const { en, bn } of thanasOf(name)) {
      expect([thanaFor(name, "", `House 1, ${en}`), thanaFor(name, bn, "")]).toEqual([en, en]);
    }
  }
});

test.each([
  ["dhan", ["Dhanmondi"]],
  ["ধানমণ্ডি", ["Dhanmondi"]],
  ["uttara", ["Uttara", "Uttara East", "Uttara West"]],
  ["সাভারে", ["Savar"]],
  ["Patenga", []],
  [".*", []],
])("searching Dhaka for %s finds %j", (text, names) => {
  expect(searchThanas("Dhaka", text).map(({ en }) => en)).toEqual(names);
});

test.each([
  ["", "বাসা ৫, মিরপুর-১০", "Mirpur"],
  ["", "32 Mirpur Road, dhanmondi", "Dhanmondi"],
  ["সাভারে", "", "Savar"],
  ["", "মিরপুর রোডে, ধানমন্ডিতে", "Dhanmondi"],
  ["", "উত্তরা পশ্চিমে", "Uttara West"],
  ["", "Banani Road 11", "Banani"],
  ["", "Gulshan-Badda link", ""],
  ["", "Anwari Villa", ""],
  ["Mirpur DOHS", "Pallabi", "Mirpur DOHS"],
  ["60 feet", "Mirpur", "60 feet"],
])("typed as %j, the thana of %j is %j", (typed, address, thana) => {
  expect(thanaFor("Dhaka", typed, address)).toBe(thana);
});
