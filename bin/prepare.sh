# npm runs this before it packs Poshak or installs it from a git URL.
set -e

# pnpm runs it again during the install below, where there is nothing to do.
case "$npm_config_user_agent" in pnpm/*) exit 0 ;; esac

pnpm="npx -y pnpm@10.34.10 --config.confirmModulesPurge=false"
$pnpm install --frozen-lockfile >&2
$pnpm run build >&2
