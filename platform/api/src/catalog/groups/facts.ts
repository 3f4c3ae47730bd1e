/** The addresses of a deleted category, and of the one that took its products. */
export interface CategoryMerged {
  from: string;
  to: string;
}

declare module "../../kernel/facts" {
  interface Facts {
    "category-merged": CategoryMerged;
  }
}
