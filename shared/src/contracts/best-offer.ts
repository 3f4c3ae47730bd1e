/**
 * The size whose price stands for several: the cheapest in stock, or the cheapest of all when every
 * one is sold out. Of equals, the first. Lists, filters, sorting and the product page all ask here.
 */
export function bestOffer<Offer extends { price: number; stock: number }>(
  offers: Offer[],
): Offer | undefined {
  const inStock = offers.filter(({ stock }) => stock > 0);
  return (inStock[0] ? inStock : [...offers]).sort((a, b) => a.price - b.price)[0];
}
