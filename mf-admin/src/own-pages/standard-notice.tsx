import type { StandardPageName, Writing } from "@poshak/admin-contracts/pages";
import { LOCALES } from "poshak/shared/contracts/locale";
import type { Policy } from "poshak/shared/contracts/policy";
import { standardPolicies } from "poshak/shared/text/standard-policies";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { Actions } from "../kit/layout";
import { useAction } from "../kit/use-action";
import type { AdminForm } from "../kit/use-admin-form";
import { fetchPromises } from "../promises/calls";

interface StandardNoticeProps {
  name: StandardPageName;
  form: AdminForm<Writing>;
}

/** Says what the owner's text will do, and offers a policy's standard text while there is none. */
export function StandardNotice({ name, form }: StandardNoticeProps): ReactElement | null {
  const text = useWatch({ control: form.control, name: "text" });
  const { run, busy } = useAction();

  async function copyStandard(policy: Policy): Promise<void> {
    const promises = await fetchPromises();
    for (const locale of LOCALES) {
      const texts = await standardPolicies(promises, locale, { placeholders: true });
      form.setValue(`text.${locale}`, texts[policy]);
    }
  }

  if (name === "help") {
    return (
      <Notice>Your text stands above the message form. The form and the quick links stay.</Notice>
    );
  }
  if (name === "about-us") return <Notice>Your text replaces the standard About page.</Notice>;
  if (LOCALES.some((locale) => text[locale].length > 0)) return null;
  return (
    <>
      <Notice>Shoppers see the standard text until you publish your own.</Notice>
      <Actions>
        <Button variant="secondary" busy={busy} onClick={() => run(() => copyStandard(name))}>
          Start from the standard text
        </Button>
      </Actions>
    </>
  );
}
