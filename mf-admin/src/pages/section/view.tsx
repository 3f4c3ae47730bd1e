import type { ProductRow } from "@poshak/admin-contracts/products";
import { Shirt, X } from "lucide-react";
import { sectionPath } from "poshak/shared/contracts/product-path";
import type { ViewProps } from "poshak/shared/page/loader";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import { CopyButton } from "poshak/shared/ui/copy-button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, useState } from "react";
import { AdminPage } from "../../frame/admin-page";
import { adminCall } from "../../kit/admin-call";
import { Item, ItemList } from "../../kit/item-list";
import { MoveButtons, moved } from "../../kit/move-buttons";
import { useAction } from "../../kit/use-action";
import { ProductPicker } from "../../products/product-picker";
import { ProductSummary } from "../../products/product-summary";
import type { loader } from "./loader";

export default function SectionPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, section, products } = data;
  const link = usePage().origin + sectionPath(section.name, section.id);
  const [picking, setPicking] = useState(false);
  const { run, busy } = useAction();
  const ids = products.map((product) => product.id);

  function save(newIds: number[]): void {
    const path = `/api/v1/admin/sections/${section.id}/products`;
    if (!busy) run(() => adminCall({ method: "PUT", path, body: { ids: newIds } }));
  }

  function line(product: ProductRow, index: number): ReactElement {
    const buttons = (
      <>
        <MoveButtons
          name={product.name}
          index={index}
          count={ids.length}
          onMove={(from, to) => save(moved(ids, from, to))}
        />
        <IconButton
          label={`Take out ${product.name}`}
          onClick={() => save(ids.filter((id) => id !== product.id))}
        >
          <X size={18} />
        </IconButton>
      </>
    );
    return (
      <Item key={product.id} buttons={buttons}>
        <ProductSummary product={product} linked />
      </Item>
    );
  }

  return (
    <AdminPage
      staff={staff}
      title={section.name}
      back={{ to: "/admin/sections", label: "Sections" }}
      actions={
        <>
          <CopyButton text={link} label="Copy link" copiedLabel="Copied" />
          <Button size="small" onClick={() => setPicking(true)}>
            Add products
          </Button>
        </>
      }
      narrow
    >
      <ItemList>{products.map(line)}</ItemList>
      {products.length === 0 && <EmptyState icon={<Shirt />} title="No products in this section" />}
      {picking && (
        <ProductPicker
          chosenIds={ids}
          busy={busy}
          onPick={({ id }) => save([id, ...ids])}
          onClose={() => setPicking(false)}
        />
      )}
    </AdminPage>
  );
}
