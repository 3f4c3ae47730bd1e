import { localePrefix } from "poshak/shared/contracts/locale";
import { usePage } from "poshak/shared/runtime/page-context";
import { Breadcrumb, type Crumb } from "poshak/shared/ui/breadcrumb";
import { JsonLd } from "poshak/shared/ui/json-ld";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";

/** The breadcrumb from the home page on, for shoppers and for search engines. */
export function Trail({ crumbs }: { crumbs: Crumb[] }): ReactElement {
  const { home, breadcrumb } = useMessages();
  const { origin, locale } = usePage();
  const items = [{ label: home, to: "/" }, ...crumbs];
  const itemListElement = items.map(({ label, to }, index) => ({
    "@type": "ListItem",
    position: index + 1,
    name: label,
    item: to && origin + localePrefix(locale) + to,
  }));
  return (
    <>
      <Breadcrumb label={breadcrumb} items={items} />
      <JsonLd data={{ "@type": "BreadcrumbList", itemListElement }} />
    </>
  );
}
