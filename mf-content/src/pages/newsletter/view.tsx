import { Check, Mail, MailQuestionMark, MailX } from "lucide-react";
import type { NewsletterChoice } from "poshak/shared/contracts/newsletter";
import { api } from "poshak/shared/runtime/api";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { Page } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { useLocation, useSearchParams } from "react-router-dom";
import { useMessages } from "../../messages/use-messages";

const ICONS = { confirm: <Mail />, unsubscribe: <MailX /> };

/** Opening the link changes nothing, because mail scanners open every link in a mail. */
export default function NewsletterPage(): ReactElement {
  const { newsletter, form } = useMessages();
  const choice: NewsletterChoice = useLocation().pathname.includes("/confirm")
    ? "confirm"
    : "unsubscribe";
  const token = useSearchParams()[0].get("token");
  const [stage, setStage] = useState<"asking" | "busy" | "done" | "unknown">(
    token ? "asking" : "unknown",
  );
  const t = newsletter[choice];

  async function answer(): Promise<void> {
    setStage("busy");
    try {
      const { answerNewsletter } = await import("poshak/shared/api/newsletter");
      setStage((await answerNewsletter(api, choice, token ?? "")) ? "done" : "unknown");
    } catch {
      toast.error(form.failed);
      setStage("asking");
    }
  }

  const outcomes = {
    done: { icon: <Check />, ...t.done },
    unknown: { icon: <MailQuestionMark />, ...newsletter.unknown },
  };
  return (
    <Page width="text" aria-live="polite">
      <PageMeta title={newsletter.title} noindex />
      {stage === "done" || stage === "unknown" ? (
        <EmptyState key={stage} heading="h1" {...outcomes[stage]}>
          <LinkButton to="/">{newsletter.shop}</LinkButton>
        </EmptyState>
      ) : (
        <EmptyState heading="h1" icon={ICONS[choice]} title={t.title} text={t.text}>
          <Button busy={stage === "busy"} onClick={answer} data-early>
            {t.action}
          </Button>
        </EmptyState>
      )}
    </Page>
  );
}
