# Sourced by ./run and ./test: sets $python to a Python of 3.11 or newer.
for python in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
done
echo "gamenight needs Python 3.11 or newer, and none was found." >&2
exit 2
