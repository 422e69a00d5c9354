#!/usr/bin/env bash
# For scripts that work the X-ray with real keys and a real mouse, on an X server as large as a projector.
set -euo pipefail
retrace=$1
hash xvfb-run xdotool ffmpeg ffprobe || exit 77
[[ ${2-} == inside ]] || exec xvfb-run -a -s '-noreset -screen 0 1280x720x24' "$0" "$retrace" inside

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export SDL_VIDEODRIVER=x11 XMODIFIERS=@im=none
export ASAN_OPTIONS=detect_leaks=0 # D-Bus, which SDL opens under X11, keeps a block to the end

# expect WHAT X Y RRGGBB: takes screenshots until one has that colour there.
expect() {
  local name found
  for _ in {1..30}; do
    printf -v name '%s-%03d.png' "$stem" $((++shots))
    xdotool key shift+F12
    timeout 100 sh -c "until grep -q 'saved .*$name' said; do sleep .05; done"
    found=$(ffmpeg -nostdin -v error -i "$name" -vf "crop=1:1:$2:$3" -f rawvideo -pix_fmt rgb24 - | od -An -tx1 | tr -d ' ')
    [[ $found == "$4" ]] && return
  done
  echo "$1: the colour at $2,$3 is $found, not $4"
  kill "$program"
  exit 1
}

# start STEM COMMAND...: runs a program whose screenshots get that name, and gives it the keys.
start() {
  stem=$1 shots=0
  shift
  timeout 300 "$@" 2>said &
  program=$!
  xdotool windowfocus --sync "$(timeout 200 xdotool search --sync --name 'CPU 486')"
  xdotool key shift # the first key switches X to another device
}

quit() {
  xdotool key ctrl+c
  wait "$program"
}

row() { echo $((16 + 23 * $1)); }
