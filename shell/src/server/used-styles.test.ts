import { expect, test } from "vitest";
import { classesIn, usedStyles } from "./used-styles";

const classes = classesIn('<p class="here md:flex w-1.5"><b class="নাম">');
const used = (css) => usedStyles(css, classes);

test.each([
  ".gone{top:0}",
  ".here .gone>a,.gone:hover{top:0}",
  ":where(.gone){top:0}",
  "@media (min-width:1px){.gone{top:0}}",
])("%s is left out", (css) => expect(used(css)).toBe(""));

test.each([
  "p{top:0}",
  ".gone,.here{top:0}",
  ":where(.here){top:0}",
  ":is(.gone,.here){top:0}",
  "p:not(.gone){top:0}",
  "p:not(:where(.gone)){top:0}",
  'a[href$=".gone"]{top:0}',
  String.raw`.md\:flex{top:0}.w-1\.5{top:0}`,
  "@layer a,b;@layer b{}",
  "@media (min-width:1px){.here{top:0}}",
  "@keyframes fade{50.5%{top:0}}@font-face{font-family:a}",
  ".gone{unclosed",
])("%s is kept", (css) => expect(used(css)).toBe(css));
