import { looseName } from "../catalog/groups/loose-name";
import type { Reading } from "./reading";

const MAX_NAMES = 3;
/** Three lines of a phone's headline. */
const MAX_HEADLINE = 36;
/** What an import calls the category of products that name none. */
const NO_CATEGORY = "Other";

/** "Sarees, Kurtis and Shawls": as many of the fullest categories as fit. Empty if none does. */
export function goodsInWords({ goods, nameOf, words }: Reading): string {
  const named = goods.categories.filter(({ name }) => name !== NO_CATEGORY).map(nameOf);
  const stems = named.map(looseName);
  const names = named
    .filter((name, at) => stems.indexOf(looseName(name)) === at)
    .slice(0, MAX_NAMES);
  while (words.listed(names).length > MAX_HEADLINE) names.pop();
  return words.listed(names);
}

interface HeroWords {
  eyebrow: string;
  title: string;
  text: string;
  action: string;
  link: string;
}

export function heroWords(reading: Reading): HeroWords {
  const { goods, settings, words } = reading;
  const [fullest] = goods.categories;
  if (!fullest) return { ...words.opening, eyebrow: settings.name, link: "/contact-us" };
  return {
    eyebrow: words.newAt(settings.name),
    // One name alone makes a poor headline.
    title: (goods.categories.length > 1 && goodsInWords(reading)) || words.collection,
    text: words.delivered,
    action: words.shopNow,
    link: reading.menuOf(fullest).path,
  };
}
