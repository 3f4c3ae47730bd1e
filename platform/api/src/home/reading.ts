import { filledTextIn, type OwnerText } from "@poshak/admin-contracts/owner-text";
import type { Locale } from "poshak/shared/contracts/locale";
import { categoryPath } from "poshak/shared/contracts/menus";
import type { Promises } from "poshak/shared/contracts/promises";
import type { ShopSettings } from "poshak/shared/contracts/shop";
import type { ListedCategory } from "../catalog/browsing/groupings";
import { readMenus } from "../catalog/groups/read-menus";
import type { ShopData } from "../kernel/context";
import type { Database } from "../kernel/tables";
import { readPromises } from "../shop/read-promises";
import { readSettings } from "../shop/read-settings";
import type { Goods } from "./goods";
import { WORDS, type Words } from "./words";

interface Named {
  name: string;
  nameBn: string | null;
}

/** The shop at one moment, as a reader of one language sees it. */
export interface Reading {
  db: Database;
  now: number;
  locale: Locale;
  words: Words;
  goods: Goods;
  settings: ShopSettings;
  promises: Promises;
  /** The products' pictures that the blocks so far have shown. */
  shown: Set<string>;
  /** The owner's text in this language, with its placeholders filled in. */
  say(text: OwnerText): string;
  nameOf(named: Named): string;
  menuOf(category: ListedCategory): { name: string; path: string };
  pathOf(category: ListedCategory): string;
  in(locale: Locale): Reading;
}

export async function startReading(
  { db, now }: Pick<ShopData, "db" | "now">,
  goods: Goods,
  language: Locale,
): Promise<Reading> {
  const [settings, promises, menus] = await Promise.all([
    readSettings(db),
    readPromises(db),
    readMenus(db),
  ]);
  const facts = { db, now: now(), goods, settings, promises, shown: new Set<string>() };

  function readIn(locale: Locale): Reading {
    const nameOf = ({ name, nameBn }: Named): string => (locale === "bn" && nameBn) || name;
    const menuOf: Reading["menuOf"] = (category) => {
      const menu = menus.find(({ name }) => name === category.menu);
      // It was renamed in the moment since the goods were read.
      if (!menu) return { name: "", path: "/" };
      return { name: nameOf({ name: menu.title, nameBn: menu.nameBn }), path: menu.path };
    };
    return {
      ...facts,
      locale,
      nameOf,
      menuOf,
      in: readIn,
      words: WORDS[locale],
      say: (text) => filledTextIn(text, locale, promises),
      pathOf: (category) => categoryPath(menuOf(category).path, category.id),
    };
  }
  return readIn(language);
}
