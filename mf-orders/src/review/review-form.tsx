import { saveReview } from "poshak/shared/api/reviews";
import { REVIEW_LIMITS } from "poshak/shared/contracts/review-limits";
import { type Purchase, reviewDraftSchema } from "poshak/shared/contracts/reviews";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import { TextArea, TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { Picture } from "poshak/shared/ui/picture";
import { type ReactElement, type SubmitEvent, useId, useState } from "react";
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
  const [isWritten, setWritten] = useState(review !== null);

  async function send(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const { rating, ...words } = Object.fromEntries(new FormData(form));
    if (!rating) {
      setStage("unrated");
      form.querySelector("input")?.focus();
      return;
    }
    setStage("sending");
    try {
      const draft = reviewDraftSchema.parse({ ...words, rating: Number(rating) });
      await saveReview(api, { token, productId }, draft);
      setWritten(true);
      setStage("saved");
    } catch {
      setStage("failed");
    }
  }

  return (
    <form
      method="post"
      aria-labelledby={id}
      className={styles.form}
      onSubmit={send}
      onChange={() => stage !== "sending" && setStage("writing")}
    >
      <div className={styles.product}>
        <Picture src={purchase.picture} alt="" sizes="72px" />
        <h2 id={id}>
          <Link to={purchase.path}>{(locale === "bn" && purchase.nameBn) || purchase.name}</Link>
        </h2>
      </div>
      {review?.hidden && <Notice tone="warning">{t.hidden}</Notice>}
      <StarPicker initial={review?.rating} error={stage === "unrated" ? t.unrated : undefined} />
      <TextArea
        name="text"
        label={t.text}
        aside={t.optional}
        placeholder={t.prompt}
        defaultValue={review?.text}
        maxLength={REVIEW_LIMITS.text}
      />
      <TextField
        name="name"
        label={t.name}
        aside={t.optional}
        hint={t.nameHint}
        autoComplete="given-name"
        defaultValue={review?.name}
        maxLength={REVIEW_LIMITS.name}
      />
      <Button type="submit" busy={stage === "sending"} className={styles.send}>
        {isWritten ? t.update : t.publish}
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
