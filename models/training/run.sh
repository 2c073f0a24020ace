#!/usr/bin/env bash
# Trains, calibrates, exports and scores the networks. Run it again to resume.
set -euo pipefail

if [ $# -lt 2 ] || [ ! -d "$1/decks" ]; then
  echo 'usage: run.sh DATA WORK [--from-shipped]' >&2
  echo 'DATA holds decks/, tables/, hands/ and photos/. WORK takes checkpoints and weights.' >&2
  exit 2
fi
mkdir -p "$2"
data=$(realpath "$1") work=$(realpath "$2") start=${3:-}
cd "$(dirname "$0")"

if [ ! -x "$work/env/bin/python" ]; then
  if ! command -v micromamba >/dev/null; then
    echo 'Setting up PyTorch needs micromamba on the path.' >&2
    exit 1
  fi
  micromamba create --yes --prefix "$work/env" --file environment.yml
fi

# glibc would hand each step's buffers back to the system, which doubles the step's time.
export MALLOC_MMAP_THRESHOLD_=1073741824 MALLOC_TRIM_THRESHOLD_=1073741824 OMP_NUM_THREADS=1
step() { "$work/env/bin/python" "$@" --data "$data" --work "$work"; }
side_by_side() {
  step train.py locator --steps "$LOCATOR_STEPS" "$@" &
  step train.py reader --steps "$READER_STEPS" "$@"
  wait $!
}

if [ "$start" = --from-shipped ]; then
  : "${LOCATOR_STEPS:=8000}" "${READER_STEPS:=6000}"
  step adopt.py --models ..
else
  : "${LOCATOR_STEPS:=15000}" "${READER_STEPS:=9000}"
  step train.py finder --steps "${FINDER_STEPS:-4000}"
  # Outlining the real photographs needs networks that half work.
  side_by_side --until "${HARVEST_STEP:-3000}"
fi
[ -f "$work/harvest.npz" ] || step harvest.py
side_by_side
step calibrate.py
{
  step train.py sorter --steps "${SORTER_STEPS:-1200}"
  step train.py hexal-locator --steps "${HEXAL_LOCATOR_STEPS:-49000}" --peak 0.4
} &
step train.py hexal --steps "${HEXAL_STEPS:-66000}"
wait $!
step train.py own-deck-locator --steps "${OWN_DECK_LOCATOR_STEPS:-12000}" --peak 0.6 &
step train.py own-deck --steps "${OWN_DECK_STEPS:-8000}" --peak 0.5
wait $!
"$work/env/bin/python" export.py --work "$work" --out "$work/models"

cd ../..
SPEED_REFEREE_MODELS=$work/models npm run -s bench:pictures -- "$data"/{photos/dev,piles,odd-light}
echo "The weights are in $work/models. Copy them into models/ if they score better."
