/** A blank page's data has this id until it has been given the visitor's address. */
export const BLANK_DATA_ID = "blank-data";
