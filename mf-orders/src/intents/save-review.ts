import { isRefusal } from "poshak/shared/api/api-error";
import { saveReview } from "poshak/shared/api/reviews";
import { createDraft } from "poshak/shared/forms/draft";
import type { Intent } from "poshak/shared/page/early";
import { api } from "poshak/shared/runtime/api";
import { toast } from "react-hot-toast";
import type { Messages } from "../messages/en";

interface TypedReview {
  token: string;
  productId: number;
  /** The name of its form's draft. */
  draft: string;
  rating: string;
  text: string;
  name: string;
}

export default async function saveEarlyReview(
  intent: Intent<TypedReview, Messages>,
): Promise<void> {
  const { token, productId, draft, rating, text, name } = intent.data;
  const { review } = intent.messages;
  try {
    await saveReview(api, { token, productId }, { rating: Number(rating), text, name }, intent.id);
    toast.success(review.saved);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    toast.error(review.failed);
  }
  // Its form must show these words, saved or not, rather than an older draft or review.
  createDraft(draft, { rating: "", text: "", name: "" }).edit({ rating, text, name });
}
