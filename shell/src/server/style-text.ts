/** CSS that cannot end the `<style>` element that it is put in. */
export function styleText(css: string): string {
  return css.replace(/<\/(?=style)/gi, "<\\/");
}
