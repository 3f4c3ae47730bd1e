import { accentSchema, lookDocument } from "@poshak/admin-contracts/look";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import type { ViewProps } from "poshak/shared/page/loader";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { Form } from "../../kit/form";
import { Panel } from "../../kit/layout";
import { AccentField } from "../../look/accent-field";
import { fetchSamples } from "../../look/calls";
import { MarkField } from "../../look/mark-field";
import { PresetChoice } from "../../look/preset-choice";
import { STOREFRONT } from "../../storefront/addresses";
import { DraftBar } from "../../storefront/draft-bar";
import { KeptTyping } from "../../storefront/kept-typing";
import { useDocumentForm } from "../../storefront/use-document";
import type { loader } from "./loader";

const TYPING_PAUSE_MS = 150;

export default function LookPage({ data }: ViewProps<typeof loader>): ReactElement {
  const form = useDocumentForm(lookDocument, data.document, data.unwritten);
  const { preset, accent: typed, logo } = form.watch();
  const accent = accentSchema.safeParse(typed).data;
  const fetched = useFetched(
    accent,
    async (asked) => ({ accent: asked, samples: await fetchSamples(asked) }),
    { pauseMs: TYPING_PAUSE_MS },
  );
  const shown = fetched.value ?? {
    accent: data.document.content?.accent ?? "",
    samples: data.samples,
  };
  const chosen = shown.samples.find((sample) => sample.preset === preset);

  return (
    <AdminPage staff={data.staff} title="Look" back={STOREFRONT}>
      <DraftBar draft={data.draft} unsaved={form.formState.isDirty} />
      <KeptTyping form={form} name={`look ${data.staff.id}`} />
      <Form form={form} submitLabel="Save draft" long>
        <PresetChoice form={form} samples={shown.samples} logo={logo} />
        <Panel title="Accent" text="The colour of buttons, sale prices and small labels.">
          {chosen && <AccentField form={form} accent={shown.accent} sample={chosen} />}
          {fetched.failed && (
            <Notice tone="danger" role="alert">
              This colour could not be shown.{" "}
              <Button variant="quiet" size="small" onClick={fetched.refetch}>
                Retry
              </Button>
            </Notice>
          )}
        </Panel>
        <Panel title="Logo and favicon">
          <MarkField
            form={form}
            name="logo"
            hint="Shown in place of the name, and on mail and invoices. A wide, dark PNG with a clear background looks best."
          />
          <MarkField
            form={form}
            name="favicon"
            hint="The small square picture on a browser's tab and a phone's home screen. Without one, your logo is used."
          />
        </Panel>
      </Form>
    </AdminPage>
  );
}
