import fc from "fast-check";
import { expect, test } from "vitest";
import { remote } from "../../test/builds";
import { type Release, ReleaseSet } from "../release";
import { everyoneGets, mixesToTry, mixOf } from "./mixes";

const release = (name: string, side: string, passes = false) =>
  ({
    ...remote(name, { slots: passes ? ["yes"] : [] }),
    key: `${name}@${side}`,
  }) as unknown as Release;
const subsets = (names: string[]) =>
  names.reduce<string[][]>((all, name) => all.flatMap((one) => [one, [...one, name]]), [[]]);

test("what everyone gets is what trying every mix would find", () => {
  const side = fc.option(fc.boolean());
  const property = fc.property(fc.array(fc.tuple(side, side), { maxLength: 5 }), (parts) => {
    const releasesOn = (index: 0 | 1) =>
      parts.flatMap((sides, n) =>
        sides[index] === null ? [] : release(`p${n}`, `${index}`, sides[index]),
      );
    const service = { live: new ReleaseSet(releasesOn(0)), canaries: releasesOn(1) };
    const passes = ({ slots }) => slots.length > 0;
    const sets = subsets(parts.map((_, n) => `p${n}`)).map((names) => mixOf(service, names));
    for (const beside of [undefined, ...service.live.releases, ...service.canaries]) {
      const expected = sets
        .filter(({ releases }) => !beside || releases.includes(beside))
        .every(({ releases }) => releases.some(({ manifest }) => passes(manifest)));
      expect(everyoneGets(service, passes, beside?.manifest)).toBe(expected);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a change of one part takes two trials among ten canaries, and ending a canary none", () => {
  const names = [..."abcdefghij"];
  const live = new ReleaseSet(names.map((name) => release(name, "live")));
  const canaries = names.map((name) => release(name, "canary"));
  const [all, allButA] = [canaries, canaries.slice(1)].map((some) => ({ live, canaries: some }));
  expect(mixesToTry(allButA!, all!)).toEqual([["a"], names]);
  const deployed = { ...allButA!, live: live.with([release("a", "new")]) };
  expect(mixesToTry(allButA!, deployed)).toEqual([[], names.slice(1)]);
  expect(mixesToTry(all!, allButA!)).toEqual([]);
});
