import { announcementDocument, NO_ANNOUNCEMENT } from "@poshak/admin-contracts/announcement";
import { filledTextIn } from "@poshak/admin-contracts/owner-text";
import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { Form } from "../../kit/form";
import { Panel } from "../../kit/layout";
import { LinkField } from "../../kit/link-field";
import { OwnerTextField } from "../../kit/owner-text-field";
import { STOREFRONT } from "../../storefront/addresses";
import { DraftBar } from "../../storefront/draft-bar";
import { KeptTyping } from "../../storefront/kept-typing";
import { PlaceholderHelp } from "../../storefront/placeholder-help";
import { TimingFields, whyNotNow } from "../../storefront/timing";
import { useDocumentForm } from "../../storefront/use-document";
import type { loader } from "./loader";

export default function AnnouncementPage({ data }: ViewProps<typeof loader>): ReactElement {
  const form = useDocumentForm(announcementDocument, data.document, NO_ANNOUNCEMENT);
  const typed = form.watch();
  const words = filledTextIn(typed.text, "en", data.promises);
  const absence = words ? whyNotNow(typed, Date.now()) : "It says nothing";
  return (
    <AdminPage staff={data.staff} title="Announcement" back={STOREFRONT} narrow>
      <DraftBar draft={data.draft} unsaved={form.formState.isDirty} />
      <KeptTyping form={form} name={`announcement ${data.staff.id}`} />
      <Form form={form} submitLabel="Save draft" long>
        <Panel
          title="Above every page"
          text={absence ? `There is no bar. ${absence}.` : `It reads: ${words}`}
        >
          <OwnerTextField form={form} name="text" label="Message" rows={2} />
          <PlaceholderHelp promises={data.promises} />
          <LinkField form={form} name="link" />
        </Panel>
        <Panel title="When it shows">
          <TimingFields form={form} />
        </Panel>
      </Form>
    </AdminPage>
  );
}
