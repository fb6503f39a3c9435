#!/bin/sh
here=$(cd "$(dirname "$0")" && pwd)

# Some of Linux's file managers run a script without a window, and then nothing would show or stop the app.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ "$(uname)" = Linux ]; then
  for terminal in "konsole -e" "gnome-terminal --" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal "$here/${0##*/}" "$@"
  done
fi
[ -t 1 ] && printf '\033]0;Go Fish\007'

# She has just told macOS to open this download. Otherwise it asks again for each library in the folder.
if [ "$(uname)" = Darwin ] && xattr -p com.apple.quarantine "$here/app/@PYTHON@" >/dev/null 2>&1; then
  xattr -r -d com.apple.quarantine "$here"
fi

# The settings of another Python on this computer must not reach ours.
unset PYTHONHOME PYTHONPATH
export PYTHONNOUSERSITE=1 PYTHONUTF8=1

echo "Go Fish ..."
"$here/app/@PYTHON@" -P -m classroom launch "$here" @FLAGS@ "$@" && exit
# The window stays open after a failure, so that its message can be read.
[ -t 0 ] && read -r _
exit 1
