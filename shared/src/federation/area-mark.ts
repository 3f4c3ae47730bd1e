/** Ark UI, and the kits built on it, put `data-part` on their own elements, beside `data-scope`. */
export const ANY_AREA = "[data-part]:not([data-scope])";
