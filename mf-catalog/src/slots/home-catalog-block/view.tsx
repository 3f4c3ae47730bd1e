import { blockIn } from "poshak/shared/contracts/home-block";
import type { FillerProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { CategoryTiles } from "../../blocks/category-tiles";
import { ProductRow } from "../../blocks/product-row";
import { ReviewCards } from "../../blocks/review-cards";
import type { loader } from "./loader";

export default function CatalogBlock({ data, params }: FillerProps<typeof loader>): ReactElement {
  const { block, position } = blockIn(params);
  const leads = position === "lead";
  return (
    <div data-below-fold={position === "below" || undefined}>
      {block.kind === "products" && <ProductRow {...{ block, leads }} tiles={data.tiles} />}
      {block.kind === "categories" && <CategoryTiles {...{ block, leads }} />}
      {block.kind === "reviews" && <ReviewCards block={block} />}
    </div>
  );
}
