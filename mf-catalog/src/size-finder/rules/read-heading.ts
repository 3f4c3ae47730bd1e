import { ageUnit, plainText, takeUnit, type Unit } from "./read-span";

/** In the order in which they decide a size. */
export const DIMENSIONS = ["chest", "waist", "hip", "height", "age"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** What a figure measures: the wearer, around the garment, or across it when it is laid flat. */
export type Basis = "body" | "garment" | "flat";

export interface Heading {
  dimension: Dimension;
  basis: Basis | undefined;
  unit: Unit | undefined;
  inMonths: boolean;
}

const words = (list: string): string[] => list.normalize("NFC").split(" ");

const NAMES: Record<Dimension, string[]> = {
  chest: words("chest bust বুক বুকের ছাতি চেস্ট বাস্ট"),
  waist: words("waist কোমর কোমরের ওয়েস্ট"),
  hip: words("hip hips seat হিপ হিপের নিতম্ব"),
  height: words("height উচ্চতা"),
  age: words("age ages বয়স"),
};
const BODY = words("body বডি");
const BASES: [Basis, string[]][] = [
  ["flat", words("half flat width across pit ½ হাফ অর্ধেক")],
  ["garment", words("garment finished পোশাকের জামার")],
  ["body", [...words("fit fits your শরীর শরীরের"), ...BODY]],
];
const FILLERS = words(
  "to of the laid size round around girth circumference measurement child s approx " +
    "year years yrs month months মাপ ঘের সাইজ বছর মাস",
);
const QUALIFIERS = [...FILLERS, ...BASES.flatMap(([, list]) => list)];

/** Every word must be known, since "Waist to hem" and "Under bust" measure something else. */
export function readHeading(typed: string): Heading | undefined {
  const { unit, rest } = takeUnit(plainText(typed).replace("1/2", "½"));
  const all: string[] = rest.match(/[\p{L}\p{M}]+|½/gu) ?? [];
  const basis = BASES.find(([, list]) => all.some((word) => list.includes(word)))?.[0];
  const named = all.filter((word) => !QUALIFIERS.includes(word));
  const inMonths = ageUnit(rest) === "months";

  if (named.length > 0) {
    const dimension = DIMENSIONS.find((one) => named.every((word) => NAMES[one].includes(word)));
    return dimension && { dimension, basis, unit, inMonths };
  }
  // Tailors in Bangladesh call a garment's chest its "body", so alone that word gives no basis.
  if (!all.some((word) => word === "pit" || BODY.includes(word))) return undefined;
  return { dimension: "chest", basis: basis === "body" ? undefined : basis, unit, inMonths };
}

/** Only a garment has these, so a chart that lists one was taken from the garment. */
export function isOfGarment(heading: string): boolean {
  return /length|long|sleeve|লম্বা|ঝুল|হাতা|দৈর্ঘ্য/i.test(heading);
}
