import { textIn } from "@poshak/admin-contracts/owner-text";
import type { SmsChoices } from "@poshak/admin-contracts/sms";
import { SMS_PLACEHOLDERS, type SmsTopic } from "@poshak/admin-contracts/sms-texts";
import clsx from "clsx";
import { LOCALES, type Locale } from "poshak/shared/contracts/locale";
import { TextArea } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { FieldRow } from "../kit/form";
import { Muted } from "../kit/layout";
import type { AdminForm } from "../kit/use-admin-form";
import { costOf, type Sender, sampleOf } from "./preview";
import styles from "./sms.module.css";

const LANGUAGES: Record<Locale, string> = { en: "English", bn: "Bangla" };

interface TextFieldsProps {
  form: AdminForm<SmsChoices>;
  topic: SmsTopic;
  sender: Sender;
}

/** One text in both languages, each with what a shopper would read and what it would cost. */
export function TextFields({ form, topic, sender }: TextFieldsProps): ReactElement {
  const text = useWatch({ control: form.control, name: `texts.${topic}` });
  const trimmed = { en: text.en.trim(), bn: text.bn.trim() };
  const placeholders = SMS_PLACEHOLDERS[topic].map((name) => `{${name}}`);
  return (
    <>
      <FieldRow>
        {LOCALES.map((locale) => {
          const sample = sampleOf(textIn(trimmed, locale), topic, locale, sender);
          return (
            <div key={locale} className={styles.language}>
              <TextArea
                label={LANGUAGES[locale]}
                lang={locale}
                rows={3}
                {...form.field(`texts.${topic}.${locale}`)}
              />
              {sample && (
                <figure aria-label={`Preview in ${LANGUAGES[locale]}`} className={styles.preview}>
                  <p lang={locale} className={clsx(styles.text, styles.bubble)}>
                    {sample}
                  </p>
                  <figcaption>
                    <Muted>{costOf(sample)}</Muted>
                  </figcaption>
                </figure>
              )}
            </div>
          );
        })}
      </FieldRow>
      <Muted>{`The shop fills in ${placeholders.join(", ")}.`}</Muted>
    </>
  );
}
