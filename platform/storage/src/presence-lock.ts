/** Every connection to PostgreSQL holds this advisory lock, shared. */
export const PRESENCE_LOCK = "7109621, hashtext(current_schema())";
