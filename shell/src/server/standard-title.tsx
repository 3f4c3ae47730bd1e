import { renderToStaticMarkup } from "react-dom/server";
import type { PageData } from "../screen/page-data";

/** The title of a page that was built without the kit, and so has no view on the server. */
export function standardTitle({ screen, remotes, locale, shop }: PageData): string {
  const [area] = screen.areas;
  const remote = remotes.find(({ name }) => name === area?.part);
  const title = remote?.standard?.views[`${area?.folder}/view`]?.title?.[locale];
  return title
    ? renderToStaticMarkup(<title data-standard="">{`${title} | ${shop.name}`}</title>)
    : "";
}
