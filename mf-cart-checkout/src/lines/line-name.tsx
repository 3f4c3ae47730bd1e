import type { CartLine } from "poshak/shared/cart/line";
import { productPath } from "poshak/shared/contracts/product-path";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";

interface LineNameProps {
  line: CartLine;
  className: string | undefined;
}

/** A link to the product in the line's colour, unless the line was stored with no SKU. */
export function LineName({ line, className }: LineNameProps): ReactElement {
  if (!line.sku) return <span className={className}>{line.name}</span>;
  const colour = line.color ? `?${new URLSearchParams({ colour: line.color })}` : "";
  return (
    <Link to={productPath(line.name, line.sku) + colour} className={className}>
      {line.name}
    </Link>
  );
}
