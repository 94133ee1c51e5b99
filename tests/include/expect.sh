# shellcheck shell=sh
# For the shell tests, which tests/run starts with SCRATCH, BUILD, TOP and SQLITE3 set.
set -eu

# expect TEXT OUTPUT: fails the test unless OUTPUT contains TEXT.
expect() {
    case $2 in
    *"$1"*) ;;
    *)
        printf 'expected: %s\nin: %s\n' "$1" "$2"
        exit 1
        ;;
    esac
}
