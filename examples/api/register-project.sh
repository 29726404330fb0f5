#!/bin/sh
# Registers a project, saves its certificate and reads its status. Running it again changes nothing. Needs curl and jq.
#   DEALERHUB_URL=… DEALERHUB_KEY=… sh register-project.sh project.json
set -eu

file=${1:-project.json}
projects=${DEALERHUB_URL:-http://127.0.0.1:3000}/v1/solar/projects

api() {
  curl --silent --show-error --fail-with-body --header "Authorization: Bearer $DEALERHUB_KEY" "$@"
}

post() {
  api --header 'Content-Type: application/json' --data-binary @- "$@"
}

external_id=$(jq --exit-status --raw-output .externalID "$file")
project=$(post "$projects/create-and-register" --header "Idempotency-Key: $external_id" <"$file") || {
  printf '%s\n' "$project" >&2
  exit 1
}
id=$(printf '%s' "$project" | jq .id)
echo "Registered project $id"

api "$projects/$id/certificate" --output "certificate-$id.pdf"
echo "Saved certificate-$id.pdf"

states=$(jq '{ externalIDs: [.externalID] }' "$file" | post "$projects/sync-status")
printf '%s' "$states" | jq --raw-output '.list[] | "\(.externalID) is \(.status)"'
