import type { AdminProduct } from "@poshak/admin-contracts/products";
import { productPath } from "poshak/shared/contracts/product-path";
import type { ViewProps } from "poshak/shared/page/loader";
import { buttonClass, LinkButton } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { blankValues, copiedValues, storedValues } from "../../products/form/form-values";
import { ProductForm } from "../../products/form/product-form";
import type { loader } from "./loader";

const LOOK = { variant: "secondary", size: "small" } as const;

export default function ProductPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, product, original, menus, sections } = data;
  const fresh = original
    ? copiedValues(original)
    : blankValues(menus, { withCosts: staff.role === "owner" });
  return (
    <AdminPage
      staff={staff}
      title={product?.name ?? "New product"}
      back={{ to: "/admin/products", label: "Products" }}
      actions={product && <ProductLinks product={product} />}
    >
      {product?.isDemo && (
        <Notice tone="warning">
          This is a demo product, and goes when the demo data is removed. Duplicate it to keep it.
        </Notice>
      )}
      <ProductForm
        key={product?.id ?? `copy of ${original?.id}`}
        product={product}
        initial={product ? storedValues(product) : fresh}
        menus={menus}
        sections={sections}
      />
    </AdminPage>
  );
}

function ProductLinks({ product }: { product: AdminProduct }): ReactElement {
  const { id, name, sku, status } = product;
  return (
    <>
      <LinkButton {...LOOK} to={`/admin/products/${id}/stock`}>
        Adjust stock
      </LinkButton>
      <LinkButton {...LOOK} to={`/admin/products/new?copy=${id}`}>
        Duplicate
      </LinkButton>
      {status === "active" && (
        <a
          href={productPath(name, sku)}
          target="_blank"
          rel="noopener"
          className={buttonClass(LOOK)}
        >
          View
        </a>
      )}
    </>
  );
}
