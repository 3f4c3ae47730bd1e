import { memberOf } from "@poshak/admin-contracts/documents";
import { NO_WRITING, STANDARD_TITLES, standardPages } from "@poshak/admin-contracts/pages";
import type { ViewProps } from "poshak/shared/page/loader";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { ConfirmButton } from "../../kit/confirm";
import { Form } from "../../kit/form";
import { Actions } from "../../kit/layout";
import { PAGES } from "../../own-pages/addresses";
import { StandardNotice } from "../../own-pages/standard-notice";
import { useWritingForm } from "../../own-pages/use-writing-form";
import { WritingFields } from "../../own-pages/writing-fields";
import { DraftBar } from "../../storefront/draft-bar";
import { KeptTyping } from "../../storefront/kept-typing";
import { useDocument } from "../../storefront/use-document";
import type { loader } from "./loader";

export default function StandardPagePage({ data }: ViewProps<typeof loader>): ReactElement {
  return <StandardPageForm key={data.name} data={data} />;
}

function StandardPageForm({ data }: ViewProps<typeof loader>): ReactElement {
  const kind = memberOf(standardPages, data.name);
  const form = useWritingForm(kind, data.document, NO_WRITING);
  const { remove } = useDocument(kind, data.document);

  async function dropOwnText(): Promise<void> {
    await remove();
    form.reset(NO_WRITING);
  }

  return (
    <AdminPage staff={data.staff} title={STANDARD_TITLES[data.name]} back={PAGES} narrow>
      <DraftBar draft={data.draft} path={`/${data.name}`} unsaved={form.formState.isDirty} />
      <StandardNotice name={data.name} form={form} />
      <KeptTyping form={form} name={`${kind.name} ${data.staff.id}`} />
      <Form form={form} submitLabel="Save draft" long>
        <WritingFields form={form} />
      </Form>
      {data.document.content && (
        <Actions>
          <ConfirmButton
            title="Go back to the standard text?"
            text="Your text, in both languages, leaves the draft now, and the shop when you publish."
            confirmLabel="Use the standard text"
            doneMessage="The draft has the standard text"
            onConfirm={dropOwnText}
          >
            Go back to the standard text
          </ConfirmButton>
        </Actions>
      )}
    </AdminPage>
  );
}
