const YEARS = ["2-3Y", "4-5Y", "6-7Y"];
const MONTHS = ["0-6M", "6-12M"];

const GOODS = [
  ["Daisy Frock", "Frocks", "Coral", 1450, "Puffed sleeves, and a skirt made for twirling."],
  ["Tiger Tee", "Tees", "Cream", 650, "A friendly cub on soft cotton jersey."],
  ["Duckling Romper", "Rompers", "Blue", 890, "Three poppers, for quick changes."],
  ["Puddle Dungarees", "Dungarees", "Blue", 1650, "With a striped tee, and a pocket for pebbles."],
  ["Polka Frock", "Frocks", "Yellow", 1350, "Big dots and a bigger bow."],
  ["Star Romper", "Rompers", "Purple", 890, "Flat seams, for long naps."],
  ["Rainbow Tee", "Tees", "White", 650, "Bright after fifty washes."],
  ["Picnic Frock", "Frocks", "Green", 1390, "Cool gingham for hot afternoons."],
] as const;

const handleOf = (title: string) => title.toLowerCase().replace(" ", "-");

export const HANDLES = GOODS.map(([title]) => handleOf(title));

const HEADER = `Handle,Title,Body (HTML),Type,Published,Option1 Name,Option1 Value,\
Option2 Name,Option2 Value,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Image Src`;

/** As Shopify exports them: a product's own cells are on its first row alone. */
const rows = GOODS.flatMap(([title, type, colour, price, text]) => {
  const handle = handleOf(title);
  const image = `https://cdn.shopify.example/files/${handle}.webp?v=1`;
  return (type === "Rompers" ? MONTHS : YEARS).map((size, index) =>
    index === 0
      ? `${handle},${title},"<p>${text}</p>",${type},true,Color,${colour},Size,${size},shopify,6,${price},${image}`
      : `${handle},,,,,,${colour},,${size},shopify,6,${price},`,
  );
});

export const SHOPIFY_EXPORT = {
  name: "products_export.csv",
  mimeType: "text/csv",
  buffer: Buffer.from([HEADER, ...rows].join("\n")),
};
