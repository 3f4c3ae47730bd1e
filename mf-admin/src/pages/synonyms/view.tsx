import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { SynonymsForm } from "../../synonyms/synonyms-form";
import type { loader } from "./loader";

export default function SynonymsPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage
      staff={data.staff}
      title="Synonyms"
      text="A search for any word on a line also finds products with the others. Typos and plurals need no line."
      narrow
    >
      <SynonymsForm key={data.synonyms.version} synonyms={data.synonyms} />
    </AdminPage>
  );
}
