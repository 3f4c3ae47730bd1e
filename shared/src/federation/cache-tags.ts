/**
 * In this header a reply of the API names, apart by spaces, all that could change it. The tags
 * mean nothing to the gateway, which only hears when one of them is retired.
 */
export const TAGS_HEADER = "cache-tags";

/**
 * Gives the tags that any process has retired since the last call that succeeded, up to the moment
 * of this one. Rejects when it cannot know.
 */
export type RetiredTags = () => Promise<string[]>;
