/* The build cannot see these in a `<Slot>`, so `slots/computed.json` lists them too. */
export const CATALOG_BLOCK = "home-catalog-block";
export const CONTENT_BLOCK = "home-content-block";
