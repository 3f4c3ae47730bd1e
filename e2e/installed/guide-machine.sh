# Stands in for a new machine, inside private mount and process namespaces: the users, files and
# processes that are made after this vanish with the shell. Start in the folder with the tarball.
set -euo pipefail
[ $$ = 1 ] || { echo "Run this under unshare --mount --pid --fork." >&2; exit 1; }

for folder in /tmp /srv /var/log /var/mail; do mount -t tmpfs tmpfs "$folder"; done
mkdir /tmp/etc /tmp/etc-work
mount -t overlay overlay -o lowerdir=/etc,upperdir=/tmp/etc,workdir=/tmp/etc-work /etc
install -m 644 poshak-*.tgz /tmp
install -D -m 644 poshak.service /etc/systemd/system/poshak.service

unit() { sed -n "s/^$1=//p" /etc/systemd/system/poshak.service; }

# There is no systemd here, so this runs the unit's command as its user, in its folder.
systemctl() {
  if [ "$1" = stop ]; then
    kill "$shop"
    wait "$shop"
    return
  fi
  : >/var/log/poshak
  env -C "$(unit WorkingDirectory)" setpriv --reuid "$(unit User)" --regid "$(unit User)" \
    --clear-groups $(unit ExecStart) >/var/log/poshak 2>&1 &
  shop=$!
  until node -e 'fetch(process.argv[1]).then((reply) => process.exit(reply.ok ? 0 : 1))' \
    "http://127.0.0.1:$PORT/healthz" 2>/dev/null; do
    kill -0 "$shop" || { cat /var/log/poshak >&2; return 1; }
    sleep 0.5
  done
  echo "The shop is open."
}
