import { type Column, column, type Sheet } from "../file/sheet";

const names = (list: string): Column => column(...list.split(", "));

/** The headers that an owner might type. Each starts with the one that the shop itself writes. */
export const plainColumns = {
  name: names(
    "Name, Product name, Product, Title, Product title, Item name, Item, Products, Items, " +
      "নাম, পণ্যের নাম, পণ্য",
  ),
  colour: names(
    "Colour, Color, Colours, Colors, Colour name, Color name, Available colours, Available colors, রং, রঙ, কালার",
  ),
  size: names("Size, Sizes, Size name, Available sizes, Available size, Sizes available, সাইজ, মাপ"),
  price: names(
    "Price, Selling price, Unit price, Regular price, Retail price, Variant price, Rate, MRP, " +
      "Sale price, দাম, মূল্য, বিক্রয় মূল্য",
  ),
  salePrice: names("Sale price, Offer price, Discount price, Discounted price"),
  stock: names(
    "Stock, Quantity, Qty, Stock quantity, Stock qty, In stock, Inventory, Available, Pcs, " +
      "Pieces, স্টক, মজুদ, মজুত, পরিমাণ, সংখ্যা",
  ),
  earlierPrice: names("Earlier price, Old price, Previous price, Compare at price, Was, আগের দাম"),
  menu: names("Menu, Gender, Department, মেনু"),
  category: names("Category, Product category, Categories, Type, Product type, ক্যাটাগরি, ধরন"),
  description: names("Description, Details, বিবরণ, বর্ণনা"),
  pictures: names(
    "Pictures, Picture, Photos, Photo, Images, Image, Image URL, Image file, Photo URL, ছবি",
  ),
  tag: names("Tag, ট্যাগ"),
  status: names("Status, Published"),
  nameBn: names("Bangla name, Bengali name, Name bn, Name Bangla, বাংলা নাম"),
  productSku: names("Product SKU"),
  sizeSku: names("Size SKU, Variant SKU"),
  sku: names("SKU, SKU code, Code, Product code, Item code, কোড"),
  sections: names("Sections, Section"),
  measurements: names("Measurements, Size chart"),
  categoryMeasurements: names("Category measurements, Category size chart"),
  stockAtExport: names("Stock at export"),
  exportId: names("Export ID"),
};

export const plainCostColumn = names(
  "Cost price, Cost, Unit cost, Cost per item, Cost per piece, Cost of goods, Buying price, " +
    "Buy price, Purchase price, ক্রয় মূল্য, কেনা দাম",
);

/** Further options that may tell a product's rows apart. */
export const optionColumns = ["Fit", "Fabric", "Material", "Sleeve", "Length", "Style"].map(
  (name) => ({ name, column: column(name) }),
);

/** Shops' exports keep these in option columns, so a header that has them was typed. */
export function hasColourOrSize(header: Sheet): boolean {
  return header.has(plainColumns.colour) || header.has(plainColumns.size);
}
