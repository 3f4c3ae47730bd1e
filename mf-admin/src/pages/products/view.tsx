import { SearchX, Shirt } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import type { EmptyStateProps } from "poshak/shared/ui/empty-state";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { categoryOptions } from "../../groups/category-options";
import { FilterSelect, Filters, FilterTabs, SearchBox } from "../../kit/filters";
import { DemoNotice } from "../../products/demo-notice";
import { ProductTable } from "../../products/product-table";
import type { loader } from "./loader";

const STATUSES = [
  { value: "", label: "Current" },
  { value: "active", label: "In the shop" },
  { value: "draft", label: "Drafts" },
  { value: "archived", label: "Archived" },
];

const STOCK_LEVELS = [
  { value: "", label: "Any stock" },
  { value: "out", label: "A size sold out" },
];

const NO_PRODUCTS: EmptyStateProps = {
  icon: <Shirt />,
  title: "No products yet",
  text: "Add them one at a time, or import a spreadsheet or another shop's export.",
  children: (
    <LinkButton variant="secondary" to="/admin/import">
      Import a file
    </LinkButton>
  ),
};

const NO_MATCHES: EmptyStateProps = {
  icon: <SearchX />,
  title: "No product matches",
  children: (
    <LinkButton variant="secondary" to="/admin/products">
      Clear the filters
    </LinkButton>
  ),
};

export default function ProductsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, products, menus } = data;
  const isFiltered = String(useSearchParams()[0]) !== "";
  return (
    <AdminPage
      staff={staff}
      title="Products"
      actions={
        <>
          {staff.role === "owner" && (
            <LinkButton variant="secondary" to="/admin/products/costs">
              Missing costs
            </LinkButton>
          )}
          <LinkButton to="/admin/products/new">Add product</LinkButton>
        </>
      }
    >
      {products.hasDemo && <DemoNotice staff={staff} />}
      <FilterTabs label="Status" name="status" options={STATUSES} />
      <Filters>
        <SearchBox label="Name or SKU" />
        <FilterSelect
          label="Category"
          name="category"
          options={[{ value: "", label: "All categories" }, ...categoryOptions(menus)]}
        />
        <FilterSelect label="Stock" name="stock" options={STOCK_LEVELS} />
      </Filters>
      <ProductTable products={products} empty={isFiltered ? NO_MATCHES : NO_PRODUCTS} />
    </AdminPage>
  );
}
