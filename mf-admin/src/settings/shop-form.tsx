import { ownVideo } from "@poshak/admin-contracts/sample-settings";
import { type SettingsChange, settingsChangeSchema } from "@poshak/admin-contracts/settings-change";
import { type ShopSettings, shopSettingsSchema } from "poshak/shared/contracts/shop";
import { Checkbox } from "poshak/shared/ui/choice";
import { TextArea, TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { rememberShopName } from "../frame/shop-name";
import { adminCall } from "../kit/admin-call";
import { FieldRow, Form } from "../kit/form";
import { Panel } from "../kit/layout";
import { useSaved } from "../kit/use-action";
import { useAdminForm } from "../kit/use-admin-form";
import { LOOK_PAGE } from "../look/calls";
import { SamplesNotice } from "./samples-notice";

const LINK = { inputMode: "url", autoCapitalize: "none", placeholder: "https://" } as const;

export function ShopForm({ settings }: { settings: ShopSettings }): ReactElement {
  const saved = useSaved();
  const form = useAdminForm({
    schema: settingsChangeSchema,
    defaultValues: { pickupStore: "", ...settings },
    async onSubmit(values) {
      const body = onlyChanged(values, form.formState.defaultValues ?? {});
      const request = { method: "PUT", path: "/api/v1/admin/settings", body } as const;
      const stored = await adminCall(request, shopSettingsSchema);
      rememberShopName(stored.name);
      form.reset({ pickupStore: "", ...stored });
      await saved("Settings saved");
    },
  });
  const { field } = form;

  return (
    <Form form={form} submitLabel="Save settings" long>
      <SamplesNotice settings={settings} />
      <Panel title="Name">
        <TextField label="Shop name" {...field("name")} />
        <p>
          Your logo and colours are under <Link to={LOOK_PAGE}>Look</Link>.
        </p>
      </Panel>
      <Panel title="Contacts" text="Shown to shoppers. Leave out any that you do not use.">
        <FieldRow>
          <TextField label="Phone" type="tel" {...field("contacts.phone")} />
          <TextField label="E-mail address" type="email" {...field("contacts.email")} />
        </FieldRow>
        <FieldRow>
          <TextField label="WhatsApp number" type="tel" {...field("contacts.whatsapp")} />
          <TextField
            label="Messenger"
            hint="Your Facebook page's user name or link."
            {...field("contacts.messenger")}
          />
        </FieldRow>
        <TextArea label="Address" rows={2} {...field("contacts.address")} />
      </Panel>
      <Panel title="Registration" text="Shown in the footer of every page.">
        <FieldRow>
          <TextField label="Trade licence number" {...field("registration.tradeLicence")} />
          <TextField label="DBID number" {...field("registration.dbid")} />
        </FieldRow>
      </Panel>
      <Panel title="Checkout" text="A name and a phone number are always required.">
        <div>
          <Checkbox
            label="Require a district and an address"
            hint="Otherwise a shopper who pays on delivery may leave them out, and you call for them."
            {...field("checkout.addressRequired")}
          />
          <Checkbox
            label="Require an e-mail address"
            hint="A shopper who gives none gets no order e-mails."
            {...field("checkout.emailRequired")}
          />
        </div>
      </Panel>
      <Panel title="Courier">
        <TextField
          label="Pickup store"
          hint="Your store's name in the courier's merchant panel, if it differs from the shop's."
          {...field("pickupStore")}
        />
      </Panel>
      <Panel title="Social links">
        <FieldRow>
          <TextField label="Facebook" {...LINK} {...field("social.facebook")} />
          <TextField label="Instagram" {...LINK} {...field("social.instagram")} />
        </FieldRow>
        <FieldRow>
          <TextField label="Twitter" {...LINK} {...field("social.twitter")} />
          <TextField label="TikTok" {...LINK} {...field("social.tiktok")} />
        </FieldRow>
      </Panel>
      {Object.values(ownVideo(settings)).some(Boolean) && (
        <Panel
          title="Your earlier video"
          text="It opens the home page until you arrange that yourself. Its picture is also on the standard About page and in link previews. Empty both to remove it."
        >
          <TextField label="Video" {...LINK} {...field("video.url")} />
          <TextField label="Picture" {...LINK} {...field("video.poster")} />
        </Panel>
      )}
    </Form>
  );
}

/** What is not sent stays as it is, so another owner's change is not undone. */
function onlyChanged(values: SettingsChange, before: Record<string, unknown>): SettingsChange {
  const changed = Object.entries(values).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]),
  );
  return Object.fromEntries(changed);
}
