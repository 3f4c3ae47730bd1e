/** The build bundles the module as an entry of its own, and gives the result as text. */
declare module "*?inline-script" {
  const text: string;
  export default text;
}
