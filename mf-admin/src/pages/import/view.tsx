import type { ImportPreview } from "poshak/shared/contracts/import";
import type { ViewProps } from "poshak/shared/page/loader";
import { buttonClass } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { AdminPage } from "../../frame/admin-page";
import { IMPORTS_API, type Upload } from "../../import/calls";
import { ChooseFiles } from "../../import/choose-files";
import { ImportReview } from "../../import/import-review";
import { Columns, Panel } from "../../kit/layout";
import { PRODUCTS_API } from "../../products/calls";
import type { loader } from "./loader";

export default function ImportPage({ data }: ViewProps<typeof loader>): ReactElement {
  const [checked, setChecked] = useState<{ upload: Upload; preview: ImportPreview }>();
  const [earlier, setEarlier] = useState<Upload>();
  return (
    <AdminPage
      staff={data.staff}
      title="Import"
      text="Add or update many products at once. Nothing changes until you have seen a preview."
    >
      {checked ? (
        <ImportReview
          {...checked}
          onBack={(keep) => {
            setEarlier(keep ? checked.upload : undefined);
            setChecked(undefined);
          }}
        />
      ) : (
        <Columns aside={<Downloads />}>
          <ChooseFiles
            menus={data.menus}
            earlier={earlier}
            onChecked={(upload, preview) => setChecked({ upload, preview })}
          />
        </Columns>
      )}
    </AdminPage>
  );
}

function Downloads(): ReactElement {
  const className = buttonClass({ variant: "secondary", size: "small" });
  return (
    <>
      <Panel
        title="Template"
        text="One row for each colour and size. Only Name and Price are needed."
      >
        <a className={className} href={`${IMPORTS_API}/template.csv`} download>
          Download template
        </a>
      </Panel>
      <Panel title="Export" text="All your products in one sheet. Edit it and import it again.">
        <a className={className} href={`${PRODUCTS_API}.csv`} download>
          Export products
        </a>
      </Panel>
    </>
  );
}
