import { csvLines } from "@poshak/api/kernel/csv";

const list = (text: string): string[] => text.split(", ");

const HEADER = list(
  "Handle, Title, Body (HTML), Type, Option1 Name, Option1 Value, Option2 Name, Option2 Value, " +
    "Variant SKU, Variant Inventory Qty, Variant Price, Image Src",
);
/** Shirts are listed thrice, so that one word is in three products out of ten. */
const GARMENTS = list(
  "Shirt, Shirt, Shirt, Panjabi, Panjabi, T-Shirt, Polo, Trousers, Jacket, Shawl",
);
const CLOTHS = list("Cotton, Cotton, Linen, Silk, Khadi, Denim, Oxford, Twill, Jamdani, Poplin");
const STYLES = list(
  "Classic, Slim, Relaxed, Festive, Striped, Check, Printed, Embroidered, Everyday",
);
const COLOURS = list(
  "Black, White, Navy, Sky Blue, Blue, Olive, Maroon, Grey, Red, Green, Mustard",
);
const SIZES = list("S, M, L, XL");
const SYLLABLES = list("ba, ri, sho, na, mu, ke, tal, pur, gan, di, lo, ja, mi, ran, su, cha");
const PROSE =
  "Cut for warm days and finished with flat seams, real buttons and a curved hem. It softens " +
  "with every wash and keeps its shape from the office to an evening out. Machine wash cold.";

/** A Shopify file of clothes in two colours and three sizes, the same for the same count. */
export function variedCatalogue(products: number): string {
  let seed = 1;
  const below = (limit: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const pick = (choices: string[]): string => choices[below(choices.length)] ?? "";

  const rows = Array.from({ length: products }, (_, number) => {
    const [garment, cloth] = [pick(GARMENTS), pick(CLOTHS)];
    const line = pick(SYLLABLES) + pick(SYLLABLES) + pick(SYLLABLES);
    const name = `${line} ${pick(STYLES)} ${cloth} ${garment}`;
    const opening = [name, `<p>A ${garment} in ${cloth}. ${PROSE}</p>`, garment];
    const [firstColour, firstSize, price] = [
      below(COLOURS.length - 1),
      below(2),
      500 + below(90) * 50,
    ];
    return COLOURS.slice(firstColour, firstColour + 2)
      .flatMap((colour) => SIZES.slice(firstSize, firstSize + 3).map((size) => ({ colour, size })))
      .map(({ colour, size }, index) => [
        `item-${number}`,
        ...(index === 0 ? opening : ["", "", ""]),
        ...["Color", colour, "Size", size, `IT-${number}-${index}`, below(5), price],
        index < 3 ? `https://pictures.example/${number}-${index}.jpg` : "",
      ]);
  });
  return csvLines([HEADER, ...rows.flat()]);
}
