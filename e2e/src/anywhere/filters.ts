import { expect } from "@playwright/test";
import { fetchFacets } from "poshak/shared/api/catalog-extras";
import type { Facets } from "poshak/shared/api/catalog-model";
import { crossing } from "./kit/crossing";
import { need } from "./kit/need";
import { test } from "./kit/test";
import type { Listing, Wares } from "./kit/wares";

async function filterable(wares: Wares): Promise<Listing & Facets> {
  const listing = await wares.listing();
  return { ...listing, ...(await fetchFacets(wares.reader, listing.source, {})) };
}

function priceRange({ path, price }: Listing & Facets): { min: number; max: number } {
  const differs = price !== null && Math.ceil(price.min) < price.max;
  return need(differs && price, `Everything on ${path} has one price.`);
}

export function filters(): void {
  test.beforeEach(({ backend }) => backend.needExtras("filters and sorting"));

  for (const kind of ["size", "colour"] as const) {
    test(
      `a ${kind} narrows a listing until its filter is removed`,
      crossing("listing"),
      async ({ page, shopper, wares }) => {
        const listing = await filterable(wares);
        const { name } = need(
          listing[`${kind}s`].find(({ count }) => count > 0 && count < listing.total),
          `No ${kind} tells the products on ${listing.path} apart.`,
        );
        await shopper.visit(listing.path);
        await shopper.catalog.openFilters();
        await shopper.main.locator(`input[name=${kind}][value=${JSON.stringify(name)}]`).check();
        await expect(page).toHaveURL(({ searchParams }) => searchParams.get(kind) === name);
        await shopper.expectCounted(await wares.list(listing.source, { [kind]: [name] }));
        await shopper.checkout.button("Show results").click();
        await shopper.checkout.link(`Remove filter: ${name}`).click();
        await shopper.expectCounted(listing);
      },
    );
  }

  test(
    "a highest price leaves out what costs more, also after a reload",
    crossing("listing"),
    async ({ page, shopper, wares }) => {
      const listing = await filterable(wares);
      const maxPrice = Math.ceil(priceRange(listing).min);
      const cheapest = await wares.list(listing.source, { maxPrice });
      await shopper.visit(listing.path);
      await shopper.catalog.openFilters();
      await page.getByLabel("Highest price").fill(String(maxPrice));
      await shopper.checkout.button("Show results").click();
      await shopper.expectCounted(cheapest);
      await page.reload();
      await shopper.expectCounted(cheapest);
    },
  );

  test(
    "a listing sorts by price either way, and Back undoes it",
    crossing("listing"),
    async ({ page, shopper, wares }) => {
      const listing = await filterable(wares);
      priceRange(listing);
      await shopper.visit(listing.path);
      for (const sort of ["price-asc", "price-desc"] as const) {
        await page.getByLabel("Sort by").selectOption(sort);
        await expect(page).toHaveURL(`${listing.path}?sort=${sort}`);
        await shopper.expectListed(await wares.list(listing.source, { sort }));
      }
      await page.goBack();
      await shopper.expectListed(await wares.list(listing.source, { sort: "price-asc" }));
    },
  );

  test(
    "filters that match nothing offer a way back",
    crossing("listing"),
    async ({ shopper, wares }) => {
      const listing = await wares.listing();
      await shopper.visit(`${listing.path}?size=no-such-size`);
      await expect(shopper.main).toContainText("Nothing matches these filters");
      await shopper.checkout.link("Show everything").click();
      await shopper.expectCounted(listing);
    },
  );
}
