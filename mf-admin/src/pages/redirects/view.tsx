import type { ViewProps } from "poshak/shared/page/loader";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { AdminPage } from "../../frame/admin-page";
import { FilterTabs } from "../../kit/filters";
import { ImportPanel } from "../../redirects/import-panel";
import { MissingList } from "../../redirects/missing-list";
import { type OpenRedirect, RedirectDialog } from "../../redirects/redirect-dialog";
import { RedirectList } from "../../redirects/redirect-list";
import { STOREFRONT } from "../../storefront/addresses";
import type { loader } from "./loader";

const TABS = [
  { value: "", label: "Redirects" },
  { value: "not-found", label: "Not found" },
  { value: "import", label: "Import" },
];

export default function RedirectsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const [open, setOpen] = useState<OpenRedirect>();
  return (
    <AdminPage
      staff={data.staff}
      title="Redirects"
      text="Send visitors from an old link to the right page."
      back={STOREFRONT}
      narrow
      actions={<Button onClick={() => setOpen({ from: "", to: "" })}>Add redirect</Button>}
    >
      <FilterTabs label="Lists" name="show" options={TABS} />
      {data.missing && <MissingList pages={data.missing} onRedirect={setOpen} />}
      {data.redirects && <RedirectList redirects={data.redirects} onEdit={setOpen} />}
      {!data.missing && !data.redirects && <ImportPanel />}
      {open && <RedirectDialog redirect={open} onClose={() => setOpen(undefined)} />}
    </AdminPage>
  );
}
