#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set. Unless it is set already, a throwaway PostgreSQL server is started for it.
set -euo pipefail
[ -z "${TEST_DATABASE_URL:-}" ] || exec "$@"

# Debian keeps the server's programs off the PATH.
initdb=$(find /usr/lib/postgresql -name initdb 2>/dev/null | sort -V | tail -n 1) || true
[ -n "$initdb" ] || initdb=$(command -v initdb) || {
  echo 'Install PostgreSQL 15 or later, or set TEST_DATABASE_URL to a server where databases may be created.' >&2
  exit 1
}
bin=$(dirname "$initdb")
folder=$(mktemp -d)
port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")

# PostgreSQL refuses to run as root.
if [ "$(id -u)" = 0 ]; then
  chown postgres "$folder"
  as_owner() { (cd "$folder" && runuser -u postgres -- "$@"); }
else
  as_owner() { "$@"; }
fi

trap 'as_owner "$bin/pg_ctl" stop -s -m immediate -D "$folder/data"; rm -rf "$folder"' EXIT
as_owner "$bin/initdb" -A trust -U postgres -E UTF8 --no-locale --no-sync -D "$folder/data" >/dev/null
as_owner "$bin/pg_ctl" start -s -w -D "$folder/data" -l "$folder/log" \
  -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off"
TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
