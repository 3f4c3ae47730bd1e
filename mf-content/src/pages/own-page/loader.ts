import { fetchProduct } from "poshak/shared/api/catalog";
import { fetchOwnPage, type ShownText } from "poshak/shared/api/own-page";
import { skuFromSegment } from "poshak/shared/contracts/product-path";
import { type LoaderArgs, notFound, redirect } from "poshak/shared/page/loader";

interface OwnPageData {
  path: string;
  title: string;
  text: ShownText;
}

export async function loader(args: LoaderArgs): Promise<OwnPageData> {
  const { slug = "" } = args.params;
  // A shop whose API is down has no extras either, but its pages must fail and not be a 404.
  const mayHavePages = args.shop.features.extras || args.shop.menus;
  const page = mayHavePages && (await fetchOwnPage(args.api, slug, args.locale));
  if (page) return page;
  // Release 420050b gave this address to a product that is named Pages.
  const product = await fetchProduct(args, skuFromSegment(slug));
  throw product?.path.startsWith("/pages-item/") ? redirect(product.path) : notFound();
}
