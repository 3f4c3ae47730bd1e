import fc from "fast-check";
import { expect, test } from "vitest";
import { TextIndex } from "./text-index";

const named = (name: string) => ({
  name,
  head: "",
  sku: "",
  category: "",
  colour: "",
  details: "",
});

test("after any edits, the index answers as one built afresh would", () => {
  const word = fc.string({ unit: fc.constantFrom("x", "y", "z"), minLength: 1, maxLength: 3 });
  const name = fc.array(word, { maxLength: 4 }).map((all) => all.join(" "));
  const edits = fc.array(fc.tuple(fc.nat(5), fc.option(name)), { maxLength: 30, size: "max" });

  const agrees = fc.property(edits, word, (history, typed) => {
    const [edited, fresh] = [new TextIndex(), new TextIndex()];
    for (const [id, text] of history) {
      if (text === null) edited.delete(id);
      else edited.set(id, named(text));
    }
    for (const [id, text] of new Map(history)) if (text !== null) fresh.set(id, named(text));

    expect(edited.withTerm(typed, [["name", 0]])).toEqual(fresh.withTerm(typed, [["name", 0]]));
    expect(new Set(edited.soundingLike(typed))).toEqual(new Set(fresh.soundingLike(typed)));
    expect(edited.hasPrefix(typed)).toBe(fresh.hasPrefix(typed));
    expect(new Set(edited.withPrefix(typed, 0).keys())).toEqual(
      new Set(fresh.withPrefix(typed, 0).keys()),
    );
  });
  fc.assert(agrees, { seed: 4, numRuns: 300 });
});
