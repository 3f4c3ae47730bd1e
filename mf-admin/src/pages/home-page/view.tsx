import { homeDocument, NO_HOME } from "@poshak/admin-contracts/home";
import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { AutomaticPage } from "../../home/automatic-page";
import { BlockList } from "../../home/block-list";
import { Form } from "../../kit/form";
import { Panel } from "../../kit/layout";
import { OwnerTextField } from "../../kit/owner-text-field";
import { STOREFRONT } from "../../storefront/addresses";
import { DraftBar } from "../../storefront/draft-bar";
import { KeptTyping } from "../../storefront/kept-typing";
import { PlaceholderHelp } from "../../storefront/placeholder-help";
import { useDocumentForm } from "../../storefront/use-document";
import type { loader } from "./loader";

export default function HomePageEditor({ data }: ViewProps<typeof loader>): ReactElement {
  const { automatic, sources } = data;
  const form = useDocumentForm(homeDocument, data.document, NO_HOME);
  return (
    <AdminPage staff={data.staff} title="Home page" back={STOREFRONT} narrow>
      <DraftBar draft={data.draft} path="/" unsaved={form.formState.isDirty} />
      <KeptTyping form={form} name={`home ${data.staff.id}`} />
      <Form form={form} submitLabel="Save draft" long>
        {form.watch("blocks").length === 0 && (
          <AutomaticPage
            blocks={automatic}
            sources={sources}
            onTakeOver={() => form.setValue("blocks", automatic)}
          />
        )}
        <BlockList form={form} sources={sources} />
        <PlaceholderHelp promises={data.promises} />
        <Panel
          title="On Google and in shared links"
          text="Left empty, these are made from your goods."
        >
          <OwnerTextField form={form} name="title" label="Page title" />
          <OwnerTextField form={form} name="description" label="Description" rows={2} />
        </Panel>
      </Form>
    </AdminPage>
  );
}
