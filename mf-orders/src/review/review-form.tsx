import { saveReview } from "poshak/shared/api/reviews";
import { REVIEW_LIMITS } from "poshak/shared/contracts/review-limits";
import { type Purchase, reviewDraftSchema } from "poshak/shared/contracts/reviews";
import { createDraft } from "poshak/shared/forms/draft";
import { sendOnce } from "poshak/shared/forms/request-key";
import { earlyAction } from "poshak/shared/page/early";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { Button } from "poshak/shared/ui/button";
import { TextArea, TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { Picture } from "poshak/shared/ui/picture";
import { type ReactElement, type SubmitEvent, useId, useMemo, useState } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import styles from "./review-form.module.css";
import { StarPicker } from "./star-picker";

type Stage = "writing" | "unrated" | "sending" | "saved" | "failed";

interface ReviewFormProps {
  token: string;
  purchase: Purchase;
}

export function ReviewForm({ token, purchase }: ReviewFormProps): ReactElement {
  const { productId, review } = purchase;
  const t = useMessages().review;
  const { locale } = usePage();
  const id = useId();
  const [stage, setStage] = useState<Stage>("writing");
  const [saved, setSaved] = useState({
    rating: `${review?.rating ?? ""}`,
    text: review?.text ?? "",
    name: review?.name ?? "",
  });
  const name = `review:${token}:${productId}`;
  const draft = useMemo(() => createDraft(name, saved), [name, saved]);
  const typed = useStore(draft);

  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (!typed.rating) {
      setStage("unrated");
      event.currentTarget.querySelector("input")?.focus();
      return;
    }
    setStage("sending");
    try {
      const written = reviewDraftSchema.parse({ ...typed, rating: Number(typed.rating) });
      await sendOnce(name, written, (key) => saveReview(api, { token, productId }, written, key));
      setSaved(typed);
      // Whatever was typed meanwhile has not been sent.
      if (draft.get() === typed) draft.clear();
      setStage("saved");
    } catch {
      setStage("failed");
    }
  }

  const early = earlyAction({
    intent: "save-review",
    data: { token, productId, draft: name },
    takes: ["rating", "text", "name"],
    needs: { rating: /^[1-5]$/ },
    shows: { notice: t.sending },
  });

  return (
    <form
      method="post"
      aria-labelledby={id}
      className={styles.form}
      onSubmit={send}
      {...early}
      onChange={() => stage !== "sending" && setStage("writing")}
    >
      <div className={styles.product}>
        <Picture src={purchase.picture} alt="" sizes="72px" />
        <h2 id={id}>
          <Link to={purchase.path}>{(locale === "bn" && purchase.nameBn) || purchase.name}</Link>
        </h2>
      </div>
      {review?.hidden && <Notice tone="warning">{t.hidden}</Notice>}
      <StarPicker
        value={typed.rating}
        onChange={(rating) => draft.edit({ rating })}
        error={stage === "unrated" ? t.unrated : undefined}
      />
      <TextArea
        name="text"
        label={t.text}
        aside={t.optional}
        placeholder={t.prompt}
        value={typed.text}
        onChange={({ target }) => draft.edit({ text: target.value })}
        maxLength={REVIEW_LIMITS.text}
      />
      <TextField
        name="name"
        label={t.name}
        aside={t.optional}
        hint={t.nameHint}
        autoComplete="given-name"
        value={typed.name}
        onChange={({ target }) => draft.edit({ name: target.value })}
        maxLength={REVIEW_LIMITS.name}
      />
      <Button type="submit" busy={stage === "sending"} className={styles.send}>
        {saved.rating ? t.update : t.publish}
      </Button>
      {stage === "saved" && (
        <Notice role="status" tone="success">
          {t.saved}
        </Notice>
      )}
      {stage === "failed" && (
        <Notice role="alert" tone="danger">
          {t.failed}
        </Notice>
      )}
    </form>
  );
}
