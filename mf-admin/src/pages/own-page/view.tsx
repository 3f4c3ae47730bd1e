import { memberOf } from "@poshak/admin-contracts/documents";
import { textIn } from "@poshak/admin-contracts/owner-text";
import { NEW_PAGE, ownPages, pagePath } from "@poshak/admin-contracts/pages";
import type { ViewProps } from "poshak/shared/page/loader";
import { Checkbox } from "poshak/shared/ui/choice";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import { AdminPage } from "../../frame/admin-page";
import { ConfirmButton } from "../../kit/confirm";
import { Form } from "../../kit/form";
import { Actions } from "../../kit/layout";
import { OwnerTextField } from "../../kit/owner-text-field";
import { PAGES } from "../../own-pages/addresses";
import { useWritingForm } from "../../own-pages/use-writing-form";
import { WritingFields } from "../../own-pages/writing-fields";
import { DraftBar } from "../../storefront/draft-bar";
import { KeptTyping } from "../../storefront/kept-typing";
import { useDocument } from "../../storefront/use-document";
import type { loader } from "./loader";

export default function OwnPagePage({ data }: ViewProps<typeof loader>): ReactElement {
  return <OwnPageForm key={data.key} data={data} />;
}

function OwnPageForm({ data }: ViewProps<typeof loader>): ReactElement {
  const kind = memberOf(ownPages, data.key);
  const page = data.document.content;
  const form = useWritingForm(kind, data.document, NEW_PAGE);
  const { remove } = useDocument(kind, data.document);
  const navigate = useNavigate();
  const title = page ? textIn(page.title, "en") : "New page";

  async function deletePage(): Promise<void> {
    await remove();
    form.reset();
    await navigate(PAGES.to, { replace: true });
  }

  return (
    <AdminPage staff={data.staff} title={title} back={PAGES} narrow>
      <DraftBar
        draft={data.draft}
        path={page ? pagePath(page.slug) : undefined}
        unsaved={form.formState.isDirty}
      />
      <KeptTyping form={form} name={`${kind.name} ${data.staff.id}`} />
      <Form form={form} submitLabel="Save draft" long>
        <OwnerTextField form={form} name="title" label="Title" />
        <WritingFields form={form} />
        <TextField
          label="Address"
          hint="What follows /pages/. If it is empty, the title is used. An old address keeps working."
          autoCapitalize="none"
          autoComplete="off"
          {...form.field("slug")}
        />
        <Checkbox label="Link to it in the footer" {...form.field("inFooter")} />
      </Form>
      {page && (
        <Actions>
          <ConfirmButton
            title={`Delete “${title}”?`}
            text="It leaves the draft now, and the shop when you publish."
            confirmLabel="Delete page"
            doneMessage="Page deleted from the draft"
            onConfirm={deletePage}
          >
            Delete page
          </ConfirmButton>
        </Actions>
      )}
    </AdminPage>
  );
}
