import { PRODUCTS_PER_PAGE } from "@poshak/admin-contracts/products";
import { CircleCheck } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { EmptyState } from "poshak/shared/ui/empty-state";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { Pager } from "../../kit/pager";
import { CostsForm } from "../../products/costs/costs-form";
import { EarlierSales } from "../../products/costs/earlier-sales";
import type { loader } from "./loader";

export default function MissingCostsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, items, total, piecesToFill } = data;
  return (
    <AdminPage
      staff={staff}
      title="Missing costs"
      text="Profit needs what each piece costs you. Only owners see it."
      back={{ to: "/admin/products", label: "Products" }}
      narrow
    >
      {piecesToFill > 0 && <EarlierSales pieces={piecesToFill} />}
      {total === 0 && <EmptyState icon={<CircleCheck />} title="Every product has a cost" />}
      {items.length > 0 && (
        <CostsForm key={items.map(({ id }) => id).join()} products={items} total={total} />
      )}
      <Pager total={total} pageSize={PRODUCTS_PER_PAGE} />
    </AdminPage>
  );
}
