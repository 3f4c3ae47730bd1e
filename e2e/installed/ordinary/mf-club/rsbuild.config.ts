import { defineConfig } from "@rsbuild/core";
import { pluginSass } from "@rsbuild/plugin-sass";
import { pluginSvgr } from "@rsbuild/plugin-svgr";
import { pluginTailwindcss } from "@rsbuild/plugin-tailwindcss";

export default defineConfig({
  plugins: [pluginSass(), pluginSvgr(), pluginTailwindcss()],
  source: { define: { CLUB_NAME: JSON.stringify("The club") } },
});
